<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wax" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="wax.png" width="32" height="16"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="1" y="2" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="250"/>
   <frame tileid="1" duration="250"/>
  </animation>
 </tile>
</tileset>
