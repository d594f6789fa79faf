---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIHttpTask : USLuaObject
local instance = {}

---Ends the request without calling back.
function instance:cancel() end

---Returns why the code is 0, or nothing.
---@return string?
function instance:getError() end

---Returns the share of the body that has come, from 0 to 1.
---@return number
function instance:getProgress() end

---Returns the status code, or 0 if no whole answer came.
---@return integer
function instance:getResponseCode() end

---Returns a header of the answer, with repeats joined by commas.
---@param header string
---@return string?
function instance:getResponseHeader(header) end

---Returns the size of the answer's body.
---@return integer
function instance:getSize() end

---Returns the answer's body, or nothing if it is empty.
---@return string?
function instance:getString() end

---Sends a GET, in the background unless told to block.
---@param url string
---@param userAgent? string
---@param verbose? boolean # Default: false
---@param blocking? boolean # Default: false
function instance:httpGet(url, userAgent, verbose, blocking) end

---Sends a POST, in the background unless told to block.
---@param url string
---@param data? any
---@param userAgent? string
---@param verbose? boolean # Default: false
---@param blocking? boolean # Default: false
function instance:httpPost(url, data, userAgent, verbose, blocking) end

---Whether a request is under way.
---@return boolean
function instance:isBusy() end

---Returns the body as MOAIXmlParser.parseString does.
---@return table?
function instance:parseXml() end

---Sends the request; the callback comes at the start of a frame.
function instance:performAsync() end

---Sends the request, waits for the answer and calls back.
function instance:performSync() end

---Sets the body of a POST, PUT or DELETE: a string or a MOAIDataBuffer.
---@param data? any
function instance:setBody(data) end

---Sets the function that gets the task and the code when a request ends.
---@param callback? function
function instance:setCallback(callback) end

---Names the file that receives the cookies after the answer.
---@param filename string
function instance:setCookieDst(filename) end

---Names the file of cookies to send.
---@param filename string
function instance:setCookieSrc(filename) end

---Sets whether the body of an answer with a code from 400 up is dropped.
---@param enable boolean
function instance:setFailOnError(enable) end

---Sets whether redirections are followed.
---@param follow boolean
function instance:setFollowRedirects(follow) end

---Sets a header; an empty value leaves it out.
---@param key string
---@param value? string # Default: ""
function instance:setHeader(key, value) end

---Chooses the TLS checks, and a PEM file to trust in place of the system's.
---@param verifyPeer? boolean # Default: true
---@param verifyHost? boolean # Default: true
---@param caBundlePath? string
function instance:setSSLOptions(verifyPeer, verifyHost, caBundlePath) end

---Sends the bodies of answers to a stream as they arrive; nil keeps them.
---@param stream? MOAIStream
function instance:setStream(stream) end

---Sets the seconds that a whole request may take; 0 is no limit.
---@param timeout? number # Default: 15
function instance:setTimeout(timeout) end

---Sets the http or https URL.
---@param url string
function instance:setUrl(url) end

---Sets the User-Agent header.
---@param userAgent? string # Default: "Tuff"
function instance:setUserAgent(userAgent) end

---Chooses the verb: an HTTP_ constant.
---@param verb number
function instance:setVerb(verb) end

---Has libcurl describe the exchange on standard error.
---@param verbose? boolean # Default: false
function instance:setVerbose(verbose) end

---@class MOAIHttpTask.Class : USLuaObject.Class
---@field HTTP_DELETE integer
---@field HTTP_GET integer
---@field HTTP_HEAD integer
---@field HTTP_POST integer
---@field HTTP_PUT integer
MOAIHttpTask = {}

---Makes an instance.
---@return MOAIHttpTask
function MOAIHttpTask.new() end
