<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="iron" tilewidth="16" tileheight="8" tilecount="1" columns="1">
 <image source="iron.png" width="16" height="8"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
</tileset>
