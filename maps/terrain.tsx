<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="64" tileheight="64" tilecount="12" columns="6">
 <properties>
  <property name="game_art" type="bool" value="true"/>
 </properties>
 <image source="terrain.png" width="384" height="128"/>
 <tile id="0">
  <properties>
   <property name="terrain" propertytype="Terrain" value="concrete"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" propertytype="Terrain" value="earth"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" propertytype="Terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" propertytype="Terrain" value="water"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" propertytype="Terrain" value="swamp"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" propertytype="Terrain" value="void"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="half" type="bool" value="true"/>
   <property name="terrain" propertytype="Terrain" value="concrete"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="half" type="bool" value="true"/>
   <property name="terrain" propertytype="Terrain" value="earth"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="half" type="bool" value="true"/>
   <property name="terrain" propertytype="Terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="half" type="bool" value="true"/>
   <property name="terrain" propertytype="Terrain" value="water"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="half" type="bool" value="true"/>
   <property name="terrain" propertytype="Terrain" value="swamp"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" propertytype="Terrain" value="void"/>
  </properties>
 </tile>
</tileset>
