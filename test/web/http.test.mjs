import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tab, packScript, routes, server } from './session.mjs';

routes['/echo'] = (request, body, response) => response.writeHead(200, { 'X-Answer': request.headers['x-question'] ?? '' })
  .end(Buffer.concat([Buffer.from(`${request.method} `), body]));
routes['/moved'] = (request, body, response) => response.writeHead(302, { Location: '/echo' }).end();
routes['/silent'] = () => {};

const tab = async (script) => Tab.open(packScript(`
  local function ask(name, path, prepare)
    local task = MOAIHttpTask.new()
    task:setUrl(path:find(":") and path or "${server.url}" .. path)
    task:setCallback(function(_, code)
      local body = (task:getString() or ""):gsub("[^%w ]", string.byte)
      print(name, code, task:getResponseHeader("X-Answer"), body, task:getError())
    end)
    if not (prepare and prepare(task)) then task:performAsync() end
  end
  local function post(task)
    task:setVerb(MOAIHttpTask.HTTP_POST)
    task:setHeader("X-Question", "why")
    task:setBody("a\\0\\255")
  end
  ${script}`));

test('requests carry their verb, headers and bytes, whether or not they block', async () => {
  const page = await tab(`
    ask("async", "/echo", post)
    ask("sync", "/echo", function(task) post(task) task:performSync() return true end)
    ask("missing", "/nothing")
    ask("followed", "/moved", function(task) task:setFollowRedirects(true) end)`);
  assert.match(await page.line('async'), /^200 why POST a0255/);
  assert.match(await page.line('sync'), /^200 why POST a0255/);
  assert.match(await page.line('missing'), /^404/);
  assert.match(await page.line('followed'), /^200 .*GET/);
});

test('a request that fails has code 0 and a reason', async () => {
  const page = await tab(`
    ask("slow", "/silent", function(task) task:setTimeout(0.2) end)
    ask("moved", "/moved")
    ask("data", "data:,secret")
    ask("foreign", "${server.url.replace('127.0.0.1', 'localhost')}/echo")`);
  assert.match(await page.line('slow'), /^0 .*the time is up/);
  assert.match(await page.line('moved'), /^0 .*redirection/);
  assert.match(await page.line('data'), /^0 .*only http and https/);
  assert.match(await page.line('foreign'), /^0 .*CORS/);
});
