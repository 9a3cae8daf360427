<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stag" tilewidth="48" tileheight="40" tilecount="12" columns="6">
 <image source="stag.png" width="288" height="80"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="4" y="12" width="40" height="28"/>
   <object id="2" name="horns" x="33" y="12">
    <polygon points="0,0 6,-5 13,-3 13,18 9,21 0,19"/>
   </object>
   <object id="3" name="armour" x="3" y="16" width="30" height="22"/>
   <object id="4" name="weak" x="4" y="4" width="13" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="1" duration="220"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="animation" value="walk"/>
  </properties>
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="100"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="animation" value="jump"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="animation" value="throw"/>
  </properties>
  <animation>
   <frame tileid="7" duration="160"/>
   <frame tileid="8" duration="160"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="animation" value="hurt"/>
  </properties>
  <animation>
   <frame tileid="9" duration="100"/>
   <frame tileid="10" duration="100"/>
  </animation>
 </tile>
</tileset>
