<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="furniture" tilewidth="64" tileheight="48" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="20" source="../../sprites/haunt/armchair.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="40" source="../../sprites/haunt/bed.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="21" source="../../sprites/haunt/counter.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="31" source="../../sprites/haunt/dresser.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="24" source="../../sprites/haunt/plant.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="27" source="../../sprites/haunt/tall_clock.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="31" source="../../sprites/haunt/bookshelf.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="light" type="int" value="84"/>
   <property name="light_color" type="color" value="#ffffc23d"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="27" source="../../sprites/haunt/lamp.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="22" source="../../sprites/haunt/sink.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="20" source="../../sprites/haunt/barrel.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="31" source="../../sprites/haunt/piano.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="3"/>
  </properties>
  <image width="48" height="27" source="../../sprites/haunt/sofa.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="35" source="../../sprites/haunt/table.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="25" source="../../sprites/haunt/bathtub.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="light" type="int" value="40"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="23" source="../../sprites/haunt/stove.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="19" source="../../sprites/haunt/crate.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="19" source="../../sprites/haunt/toy_chest.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="36" source="orange_tree.png"/>
 </tile>
 <tile id="18">
  <image width="64" height="48" source="../../sprites/haunt/rug_red.png"/>
 </tile>
 <tile id="19">
  <image width="48" height="32" source="../../sprites/haunt/rug_round.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="light" type="int" value="110"/>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="32" source="fireplace0.png"/>
  <animation>
   <frame tileid="20" duration="143"/>
   <frame tileid="21" duration="143"/>
   <frame tileid="22" duration="143"/>
   <frame tileid="23" duration="143"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="32" source="fireplace1.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="32" source="fireplace2.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="standing" type="bool" value="true"/>
   <property name="width" type="int" value="2"/>
  </properties>
  <image width="32" height="32" source="fireplace3.png"/>
 </tile>
</tileset>
