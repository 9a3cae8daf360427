<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="flame" tilewidth="12" tileheight="12" tilecount="4" columns="4">
 <image source="flame.png" width="48" height="12"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="2" y="2" width="8" height="8"/>
   <object id="2" name="fire" x="2" y="2" width="8" height="8">
    <ellipse/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="80"/>
   <frame tileid="1" duration="80"/>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="80"/>
  </animation>
 </tile>
</tileset>
