<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hero" tilewidth="24" tileheight="32" tilecount="3" columns="3">
 <image source="hero.png" width="72" height="32"/>
 <tile id="0">
  <properties>
   <property name="animation" value="idle"/>
  </properties>
  <objectgroup>
   <object id="1" name="body" x="4" y="2" width="16" height="30"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="animation" value="run"/>
  </properties>
  <animation>
   <frame tileid="1" duration="150"/>
   <frame tileid="0" duration="150"/>
   <frame tileid="2" duration="150"/>
   <frame tileid="0" duration="150"/>
  </animation>
 </tile>
</tileset>
