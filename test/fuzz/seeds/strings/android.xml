<resources><string name="a">It\'s "  so " \u00e9 <b>bold</b></string>
<plurals name="b"><item quantity="one">x</item><item quantity="other"><![CDATA[y]]></item></plurals></resources>
