<?xml version="1.0" encoding="UTF-8"?>
<!-- The project's object classes again, for Tiled 1.8, which reads them only from here. -->
<objecttypes>
 <objecttype name="unit" color="#f6f2e6">
  <property name="facing" type="string" propertytype="Facing" default=""/>
  <property name="level" type="string" default=""/>
  <property name="reactions" type="string" propertytype="Reactions" default="standing"/>
  <property name="sheet" type="string" default="stock"/>
  <property name="side" type="string" propertytype="Side" default="blue"/>
 </objecttype>
 <objecttype name="deploy" color="#35d0e0">
  <property name="level" type="string" default=""/>
  <property name="side" type="string" propertytype="Side" default="blue"/>
 </objecttype>
 <objecttype name="objective" color="#ffd23f">
  <property name="goal" type="string" propertytype="Goal" default="hold"/>
  <property name="level" type="string" default=""/>
  <property name="rounds" type="int" default="3"/>
  <property name="side" type="string" propertytype="GoalSide" default="any"/>
  <property name="unit" type="string" default=""/>
 </objecttype>
 <objecttype name="landmark" color="#ff9a3d">
  <property name="level" type="string" default=""/>
 </objecttype>
 <objecttype name="check" color="#c77dff">
  <property name="difficulty" type="string" propertytype="Difficulty" default="medium"/>
  <property name="hidden" type="bool" default="false"/>
  <property name="level" type="string" default=""/>
  <property name="on_fail" type="string" default="stop"/>
  <property name="once" type="bool" default="false"/>
  <property name="only" type="string" default=""/>
  <property name="test" type="string" propertytype="Test" default="agility"/>
 </objecttype>
</objecttypes>
