<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="meadow.png" width="256" height="160"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid" probability="0.08"/>
 <tile id="21" type="solid" probability="0.08"/>
 <tile id="22" type="solid" probability="0.4"/>
 <tile id="23" type="solid" probability="0.4"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="oneway"/>
 <tile id="49" type="oneway"/>
 <tile id="50" type="oneway"/>
 <tile id="51" type="ladder"/>
 <tile id="52" type="ladder"/>
 <tile id="53" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="54" type="ice"/>
 <tile id="55" type="ice"/>
 <tile id="56" type="solid">
  <properties>
   <property name="breakable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57" type="solid">
  <properties>
   <property name="holds" value="life"/>
   <property name="spent" type="int" value="58"/>
  </properties>
 </tile>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid">
  <properties>
   <property name="holds" value="coin"/>
   <property name="spent" type="int" value="58"/>
  </properties>
  <animation>
   <frame tileid="59" duration="200"/>
   <frame tileid="79" duration="130"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="130"/>
  </animation>
 </tile>
 <tile id="60" type="solid">
  <properties>
   <property name="holds" value="wax"/>
   <property name="spent" type="int" value="58"/>
  </properties>
  <animation>
   <frame tileid="60" duration="200"/>
   <frame tileid="79" duration="130"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="130"/>
  </animation>
 </tile>
 <tile id="61" type="solid">
  <properties>
   <property name="holds" value="oil"/>
   <property name="spent" type="int" value="58"/>
  </properties>
  <animation>
   <frame tileid="61" duration="200"/>
   <frame tileid="79" duration="130"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="130"/>
  </animation>
 </tile>
 <tile id="62" type="solid">
  <properties>
   <property name="holds" value="halo"/>
   <property name="spent" type="int" value="58"/>
  </properties>
  <animation>
   <frame tileid="62" duration="200"/>
   <frame tileid="79" duration="130"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="130"/>
  </animation>
 </tile>
 <tile id="63" type="solid">
  <properties>
   <property name="holds" value="life"/>
   <property name="spent" type="int" value="58"/>
  </properties>
  <animation>
   <frame tileid="63" duration="200"/>
   <frame tileid="79" duration="130"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="130"/>
  </animation>
 </tile>
 <tile id="64" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="170"/>
   <frame tileid="65" duration="170"/>
   <frame tileid="66" duration="170"/>
   <frame tileid="67" duration="170"/>
  </animation>
 </tile>
 <tile id="65" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="66" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="67" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="68" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="68" duration="250"/>
   <frame tileid="69" duration="250"/>
   <frame tileid="70" duration="250"/>
   <frame tileid="71" duration="250"/>
  </animation>
 </tile>
 <tile id="69" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71" type="hazard">
  <properties>
   <property name="lethal" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72" type="water">
  <animation>
   <frame tileid="72" duration="200"/>
   <frame tileid="73" duration="200"/>
   <frame tileid="74" duration="200"/>
   <frame tileid="75" duration="200"/>
  </animation>
 </tile>
 <tile id="73" type="water"/>
 <tile id="74" type="water"/>
 <tile id="75" type="water"/>
 <tile id="76" type="water"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-0.75"/>
  </properties>
  <animation>
   <frame tileid="80" duration="44"/>
   <frame tileid="81" duration="44"/>
   <frame tileid="82" duration="44"/>
   <frame tileid="83" duration="44"/>
  </animation>
 </tile>
 <tile id="81" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-0.75"/>
  </properties>
 </tile>
 <tile id="82" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-0.75"/>
  </properties>
 </tile>
 <tile id="83" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-0.75"/>
  </properties>
 </tile>
 <tile id="84" type="conveyor">
  <properties>
   <property name="speed" type="float" value="0.75"/>
  </properties>
  <animation>
   <frame tileid="84" duration="44"/>
   <frame tileid="85" duration="44"/>
   <frame tileid="86" duration="44"/>
   <frame tileid="87" duration="44"/>
  </animation>
 </tile>
 <tile id="85" type="conveyor">
  <properties>
   <property name="speed" type="float" value="0.75"/>
  </properties>
 </tile>
 <tile id="86" type="conveyor">
  <properties>
   <property name="speed" type="float" value="0.75"/>
  </properties>
 </tile>
 <tile id="87" type="conveyor">
  <properties>
   <property name="speed" type="float" value="0.75"/>
  </properties>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="170"/>
   <frame tileid="93" duration="170"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="9">
   <wangcolor name="Ground" color="#58d854" tile="1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="6" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,1,0,0,0,1"/>
  </wangset>
  <wangset name="Ledges" type="edge" tile="13">
   <wangcolor name="Ledge" color="#fca044" tile="5" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
