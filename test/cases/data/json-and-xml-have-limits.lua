-- origin: decided
-- stderr: the XML, line 2
-- Deep, odd and broken documents give a result or a message, never a crash.
local json, xml = MOAIJsonParser, MOAIXmlParser
local function nested(open, close, depth)
  return string.rep(open, depth) .. "1" .. string.rep(close, depth)
end
local deepest = nested('{"k": ', "}", 2048)
print("json depth", json.encode(json.decode(deepest)) == deepest, select("#", json.decode(nested("[", "]", 1e5))))
print("encode depth", select("#", json.encode({ json.decode(deepest) })))
print("xml depth", xml.parseString(nested("<a>", "</a>", 2048)).type, select("#",
  xml.parseString(nested("<a>", "</a>", 1e5))))

local shared = { 1 }
print("shared is no cycle", json.encode({ shared, shared }))
print("null in an array", json.encode({ 1, json.JSON_NULL, 3 }))
local long = { ("x"):rep(2000) }
print("a long one too", json.encode({ long, { long }, long }) == ('[["X"], [["X"]], ["X"]]'):gsub("X", long[1]))
print("huge", json.encode({ 2 ^ 70 }) == "[1.1805916207174113e+21]", "zero byte",
  json.decode(json.encode({ "a\0b" }))[1] == "a\0b")

local text = xml.parseString('<t a="1&#10;2 &bogus; &">  x&#32;&#x20;&amp;lt;\r\n y </t>')
print("references", text.attributes.a == "1\n2 &bogus; &", "[" .. text.value .. "]")
print("comments", xml.parseString("<t><!-- c -->one <?pi?>two<!-- d --></t>").value)
print("text round CDATA", xml.parseString("<t> a <![CDATA[<b>  &amp;]]> c </t>").value)
print("mixed content", table.concat(xml.parseString("<t>a<b/><b/>c</t>").texts, "|"), text.texts)
print("no root", select("#", xml.parseString("")), select("#", xml.parseString("words")),
  select("#", xml.parseFile("absent.xml")))
print("no part", select("#", xml.parseString('<map><layer id="1"/>\n<layer id=2/></map>')),
  select("#", xml.parseString("<map><layer/>")), select("#", xml.parseString("<a/><b/>")))
