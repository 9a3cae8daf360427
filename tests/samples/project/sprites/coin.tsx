<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coin" tilewidth="12" tileheight="12" tilecount="2" columns="2">
 <image source="coin.png" width="24" height="12"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <animation>
   <frame tileid="0" duration="150"/>
   <frame tileid="1" duration="150"/>
  </animation>
 </tile>
</tileset>
