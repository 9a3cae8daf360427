<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="pillbug" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="pillbug.png" width="48" height="16"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="1" y="4" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="animation" value="walk"/>
  </properties>
  <animation>
   <frame tileid="1" duration="120"/>
   <frame tileid="2" duration="120"/>
  </animation>
 </tile>
</tileset>
