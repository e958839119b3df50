<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="things.png" width="128" height="32"/>
 <tile id="0" type="haunt/girl"/>
 <tile id="1" type="haunt/grandma"/>
 <tile id="2" type="haunt/broom"/>
 <tile id="3" type="haunt/shaker"/>
 <tile id="4" type="haunt/lair"/>
 <tile id="5" type="haunt/objective">
  <properties>
   <property name="title" value=""/>
  </properties>
 </tile>
 <tile id="6" type="haunt/cat"/>
 <tile id="7" type="haunt/object">
  <properties>
   <property name="texture" value="haunt/teapot"/>
  </properties>
 </tile>
 <tile id="8" type="haunt/object">
  <properties>
   <property name="texture" value="haunt/chair"/>
  </properties>
 </tile>
 <tile id="9" type="haunt/object">
  <properties>
   <property name="texture" value="haunt/doll"/>
  </properties>
 </tile>
 <tile id="10" type="haunt/object">
  <properties>
   <property name="texture" value="haunt/candlestick"/>
  </properties>
 </tile>
</tileset>
