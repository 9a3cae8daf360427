<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="moth" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="moth.png" width="96" height="16"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="2" y="3" width="12" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="1" duration="110"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="animation" value="walk"/>
  </properties>
  <animation>
   <frame tileid="3" duration="70"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
   <frame tileid="4" duration="70"/>
  </animation>
 </tile>
</tileset>
