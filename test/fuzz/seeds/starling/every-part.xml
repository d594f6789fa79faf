<TextureAtlas imagePath="a.png" scale="2">
<SubTexture name="run0001" x="0" y="0" width="8" height="4" rotated="true" frameX="-1" frameY="-1" frameWidth="10" frameHeight="10" pivotX="1" pivotY="2"/>
<SubTexture name="run0002" x="8" y="0" width="8" height="4"/>
</TextureAtlas>
