<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crab" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="crab.png" width="48" height="16"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="1" y="4" width="14" height="12"/>
   <object id="2" name="shield" x="10" y="3" width="5" height="12"/>
   <object id="3" name="back" x="1" y="5" width="9" height="11"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="animation" value="walk"/>
  </properties>
  <animation>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
  </animation>
 </tile>
</tileset>
