<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="halo" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="halo.png" width="64" height="16"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="1" y="4" width="14" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
  </animation>
 </tile>
</tileset>
