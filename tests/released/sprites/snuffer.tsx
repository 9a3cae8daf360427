<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="snuffer" tilewidth="48" tileheight="48" tilecount="10" columns="10">
 <image source="snuffer.png" width="480" height="48"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="6" y="4" width="36" height="44"/>
   <object id="2" name="armour" x="17" y="15">
    <polygon points="0,0 14,0 18,7 24,23 -10,23 -4,7"/>
   </object>
   <object id="3" name="rim" x="4" y="38" width="40" height="7"/>
   <object id="4" name="weak" x="17" y="0" width="14" height="14">
    <ellipse/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="240"/>
   <frame tileid="1" duration="240"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="animation" value="walk"/>
  </properties>
  <animation>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="animation" value="throw"/>
  </properties>
  <animation>
   <frame tileid="6" duration="150"/>
   <frame tileid="7" duration="150"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="animation" value="hurt"/>
  </properties>
  <animation>
   <frame tileid="8" duration="100"/>
   <frame tileid="9" duration="100"/>
  </animation>
 </tile>
</tileset>
