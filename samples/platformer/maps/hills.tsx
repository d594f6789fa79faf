<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hills" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="hills.png" width="256" height="192" />
 <tile id="53" type="plank">
  <objectgroup draworder="index">
   <object id="1" type="plank" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="54" type="plank">
  <objectgroup draworder="index">
   <object id="1" type="plank" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="55" type="plank">
  <objectgroup draworder="index">
   <object id="1" type="plank" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="56" type="spikes">
  <objectgroup draworder="index">
   <object id="1" type="spikes" x="2" y="10" width="12" height="6">
    <properties>
     <property name="sensor" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="260" />
   <frame tileid="70" duration="260" />
   <frame tileid="71" duration="260" />
   <frame tileid="72" duration="260" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="260" />
   <frame tileid="74" duration="260" />
   <frame tileid="75" duration="260" />
   <frame tileid="76" duration="260" />
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="260" />
   <frame tileid="78" duration="260" />
   <frame tileid="79" duration="260" />
   <frame tileid="80" duration="260" />
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="260" />
   <frame tileid="82" duration="260" />
   <frame tileid="83" duration="260" />
   <frame tileid="84" duration="260" />
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="260" />
   <frame tileid="86" duration="260" />
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#5aa648" tile="-1" probability="1" />
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
