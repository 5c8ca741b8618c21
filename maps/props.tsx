<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="64" tilecount="74" columns="6">
 <properties>
  <property name="game_art" type="bool" value="true"/>
 </properties>
 <image source="props.png" width="384" height="832"/>
 <tile id="0">
  <properties>
   <property name="prop" value="floorboards"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="prop" value="chequer"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="prop" value="runner-north"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="prop" value="runner-east"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="prop" value="rug-north-west"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="prop" value="rug-north-east"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="prop" value="straw"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="prop" value="bones"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="prop" value="lilies"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="prop" value="stepping-stones"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="prop" value="rug-south-west"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="prop" value="rug-south-east"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="prop" value="stool"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="prop" value="table"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="prop" value="bed"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="prop" value="lantern"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="prop" value="pots"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="prop" value="signpost"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="prop" value="door"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="prop" value="flowers"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="prop" value="candles"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="prop" value="banner"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="prop" value="fern"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="prop" value="basket"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="prop" value="rubble"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="prop" value="cracks"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="prop" value="fallen-leaves"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="prop" value="meadow"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="prop" value="coins"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="prop" value="moss"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="prop" value="pine"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="prop" value="pines"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="prop" value="oak"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="prop" value="maple"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="prop" value="birch"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="prop" value="willow"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="prop" value="dead-tree"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="prop" value="palm"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="prop" value="cactus"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="prop" value="bush"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="prop" value="stump"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="prop" value="mushrooms"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="prop" value="boulder"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="prop" value="stones"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="prop" value="crystals"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="prop" value="flag"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="prop" value="torch"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="prop" value="brazier"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="prop" value="barrels"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="prop" value="crates"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="prop" value="sacks"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="prop" value="logs"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="prop" value="drums"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="prop" value="sandbags"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="prop" value="tent"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="prop" value="mast"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="prop" value="derrick"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="prop" value="tombstone"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="prop" value="cross"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="prop" value="statue"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="prop" value="column"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="prop" value="urn"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="prop" value="skulls"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="prop" value="tapers"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="prop" value="chest"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="prop" value="hoard"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="prop" value="eggs"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="prop" value="belfry"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="prop" value="bell"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="prop" value="altar"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="prop" value="pew"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="prop" value="cart"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="prop" value="pyre"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="prop" value="ledger"/>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
