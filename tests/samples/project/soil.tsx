<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="soil" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="soil.png" width="32" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
</tileset>
