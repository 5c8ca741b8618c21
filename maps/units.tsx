<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="units" tilewidth="64" tileheight="64" tilecount="4" columns="4">
 <image source="units.png" width="256" height="64"/>
 <tile id="0" type="unit">
  <properties>
   <property name="sheet" value="stock"/>
   <property name="side" propertytype="Side" value="blue"/>
  </properties>
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="sheet" value="stock"/>
   <property name="side" propertytype="Side" value="red"/>
  </properties>
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="sheet" value="stock"/>
   <property name="side" propertytype="Side" value="green"/>
  </properties>
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="sheet" value="stock"/>
   <property name="side" propertytype="Side" value="yellow"/>
  </properties>
 </tile>
</tileset>
