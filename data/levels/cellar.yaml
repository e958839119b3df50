# yaml-language-server: $schema=../schema.json
format: 1
scene: haunt/house
title: Attic and Cellar
order: 2
ghost_factor: 1.6
speed_factor: 1.2
children:
  House:
    rows: |
      #C###W####C###C#P##W##P#C#C####W###P##C#
      #xx-dd--h--xy#kk-l-bb--dd#xo--pp--sssxx#
      #x-----------#-----bb----#------------x#
      #-----O--------------------------------#
      #------------#-----------#-x---tt------#
      #a-------xx--#--O--------#-----tt------#
      #ox-l---xxx-o#y---------g#xx---------lo#
      #CSS-SSLSSSSSCSLSSS-SSSLSSSCSSSLSSS-SSC#
      #o____________________________________x#
      #______________________________________#
      #CSSLSS_SSCSSSLS_SSCSSS_SLSSSLSS_SSSLSC#
      #oo______oooSxx____ff___x_Skkkk______xx#
      #o__________S_____________S___________x#
      #____oo_____S_____________S____xx______#
      #_____________________________xx_______#
      #____oo_____S_____tt______S____________#
      #___________S_____tt______S____________#
      #x__________S_____________S____________#
      #xx_l____oooSo_________xxoSox____l__ooo#
      ########################################
    children:
      Grandma: {position: [296, 136]}
      Girl: {position: [328, 136]}
      Broom: {position: [264, 152]}
      Shaker: {position: [376, 152]}

      Letters: {scene: haunt/objective, title: the old letters, position: [88, 40]}
      Jam: {scene: haunt/objective, title: a jar of jam, position: [136, 200]}
      Warmth: {scene: haunt/objective, title: to warm her hands, position: [312, 200]}
      Apples: {scene: haunt/objective, title: an apple, position: [472, 200]}
      Tune: {scene: haunt/objective, title: to try the old piano, position: [488, 40]}

      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [344, 264]}
      Chair: {scene: haunt/object, texture: haunt/chair, position: [552, 88]}
      Doll: {scene: haunt/object, texture: haunt/doll, position: [56, 72]}
      Candlestick: {scene: haunt/object, texture: haunt/candlestick, position: [56, 248]}
      Puppet: {scene: haunt/object, texture: haunt/doll, position: [568, 264]}
      Candles: {scene: haunt/object, texture: haunt/candlestick, position: [360, 72]}
      Cat: {scene: haunt/cat, position: [328, 200]}

      Lair1: {position: [24, 56]}
      Lair2: {scene: haunt/lair, position: [616, 72]}
      Lair3: {scene: haunt/lair, position: [24, 232]}
      Lair4: {scene: haunt/lair, position: [616, 248]}
      Lair5: {scene: haunt/lair, position: [24, 152]}
      Lair6: {scene: haunt/lair, position: [616, 152]}
      Lair7: {scene: haunt/lair, position: [248, 280]}
