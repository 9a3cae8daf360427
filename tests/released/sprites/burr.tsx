<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="burr" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="burr.png" width="48" height="16"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="2" y="2" width="12" height="14"/>
   <object id="2" name="spikes" x="2" y="2" width="12" height="13"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="animation" value="walk"/>
  </properties>
  <animation>
   <frame tileid="1" duration="150"/>
   <frame tileid="2" duration="150"/>
  </animation>
 </tile>
</tileset>
