// The browser's side of FetchClient.cpp.
addToLibrary({
  $fetches: 'new Map()',

  // The parts of a request are its body, its headers and its error, each a list of byte arrays.
  $endFetch: (request, code, headers, error) => {
    const encoder = new TextEncoder();
    request.code = code;
    request.parts[1].push(encoder.encode(headers));
    request.parts[2].push(encoder.encode(error));
  },

  $sendFetch__deps: ['$endFetch'],
  $sendFetch: async (request) => {
    const { controller, timeout } = request;
    const timer = timeout > 0 && setTimeout(() => controller.abort(new Error('the time is up')), timeout * 1000);
    try {
      if (!/^https?:$/.test(new URL(request.url, location).protocol)) throw new Error('only http and https work');
      const response = await fetch(request.url, { ...request.settings, signal: controller.signal });
      if (response.type === 'opaqueredirect') {
        throw new Error('the answer is a redirection, which a browser hides unless it may follow it');
      }
      const total = Number(response.headers.get('Content-Length'));
      const reader = response.body?.getReader();
      const body = [];
      let received = 0;
      for (let piece = await reader?.read(); piece?.value; piece = await reader.read()) {
        // The body of an error waits for the end, as the game may have asked not to get it.
        (response.ok ? request.parts[0] : body).push(piece.value);
        received += piece.value.length;
        if (total > 0) request.progress = Math.min(received / total, 1);
      }
      request.parts[0] = request.parts[0].concat(body);
      const headers = [...response.headers].map(([name, value]) => `${name}: ${value}\r\n`).join('');
      endFetch(request, response.status, headers, '');
    } catch (error) {
      const hint = error instanceof TypeError ? '; the server may be down, or may not allow this page (CORS)' : '';
      endFetch(request, 0, '', error.message + hint);
    }
    clearTimeout(timer);
  },

  TuffFetchOpen__deps: ['$fetches', '$sendFetch', '$UTF8ToString'],
  TuffFetchOpen: (self, verb, url, body, bodySize, timeout, followsRedirects) => {
    const method = UTF8ToString(verb);
    const hasBody = bodySize > 0 && method !== 'GET' && method !== 'HEAD';
    const request = {
      url: UTF8ToString(url),
      settings: {
        method,
        headers: [],
        body: hasBody ? HEAPU8.slice(body, body + bodySize) : null,
        redirect: followsRedirects ? 'follow' : 'manual',
      },
      timeout: Math.min(timeout, 1e6),
      controller: new AbortController(),
      parts: [[], [], []],
      progress: 0,
      code: -1,
    };
    // As on the desktop, a body is a form unless a header says otherwise.
    if (hasBody) request.settings.headers.push(['Content-Type', 'application/x-www-form-urlencoded']);
    fetches.set(self, request);
    // It is sent once the script has returned, as the script may yet wait for it instead.
    queueMicrotask(() => request.code < 0 && sendFetch(request));
  },

  TuffFetchAddHeader: (self, name, value) => {
    const { settings } = fetches.get(self);
    const header = [UTF8ToString(name), UTF8ToString(value)];
    settings.headers = settings.headers.filter(([other]) => other.toLowerCase() !== header[0].toLowerCase());
    settings.headers.push(header);
  },

  // Only XMLHttpRequest can block. It always follows redirections, and has no time limit.
  TuffFetchWait__deps: ['$endFetch'],
  TuffFetchWait: (self) => {
    const request = fetches.get(self);
    try {
      if (!/^https?:$/.test(new URL(request.url, location).protocol)) throw new Error('only http and https work');
      const call = new XMLHttpRequest();
      call.open(request.settings.method, request.url, false);
      for (const [name, value] of request.settings.headers) call.setRequestHeader(name, value);
      call.overrideMimeType('text/plain; charset=x-user-defined');
      call.send(request.settings.body);
      request.parts[0].push(Uint8Array.from(call.responseText, (unit) => unit.charCodeAt(0)));
      endFetch(request, call.status, call.getAllResponseHeaders(), '');
    } catch (error) {
      endFetch(request, 0, '', error instanceof DOMException ? 'the server could not be reached' : error.message);
    }
  },

  TuffFetchClose: (self) => {
    fetches.get(self)?.controller.abort();
    fetches.delete(self);
  },
  TuffFetchGetProgress: (self) => fetches.get(self).progress,
  TuffFetchGetCode: (self) => fetches.get(self).code,

  TuffFetchTake: (self, part, bytes) => {
    const pieces = fetches.get(self).parts[part];
    let size = 0;
    for (const piece of bytes ? pieces.splice(0) : pieces) {
      if (bytes) HEAPU8.set(piece, bytes + size);
      size += piece.length;
    }
    return size;
  },
});
