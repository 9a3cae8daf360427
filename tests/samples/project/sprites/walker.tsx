<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="walker" tilewidth="20" tileheight="14" tilecount="2" columns="2">
 <image source="walker.png" width="40" height="14"/>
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
