<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="beetle" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="beetle.png" width="80" height="16"/>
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
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
  </animation>
 </tile>
</tileset>
