-- A wrk script that plays Hangman in batches: each answer decides the next request.
-- Arguments: the games in a batch, and optionally a file with a name and a token on each line and then a challenge's id.
local letters = "eariotnslcudpmhgbfywkvxzjq"
local start, anonymous
local players, headersOf, created = {}, {}, 0
local waiting, guessed = {}, {}
local thread
moves, refused = 0, 0

function setup(only)
  thread = only
end

function init(args)
  start = '{"count":' .. args[1] .. (args[3] and ',"challenge":"' .. args[3] .. '"' or "") .. "}"
  anonymous = { ["Content-Type"] = "application/json" }
  for line in args[2] and io.lines(args[2]) or function() end do
    local name, token = line:match("(%S+) (%S+)")
    headersOf[name] = { ["Content-Type"] = "application/json", ["Authorization"] = "Bearer " .. token }
    players[#players + 1] = headersOf[name]
  end
end

function request()
  local batch = table.remove(waiting)
  if batch then
    return batch
  end
  created = created + 1
  return wrk.format("POST", "/hangman/batch", #players > 0 and players[created % #players + 1] or anonymous, start)
end

-- Every game that an answer holds counts as one move, as each answer does in play.lua.
function response(status, _, body)
  if status >= 300 then
    return
  end
  if body:find('"problem":{', 1, true) then
    refused = refused + 1
  end
  local items, at = {}, body:find('{"id":"', 1, true)
  while at do
    local id = body:sub(at + 7, at + 42)
    moves = moves + 1
    if body:sub(at + 55, at + 61) == "playing" then
      guessed[id] = (guessed[id] or 0) + 1
      items[#items + 1] = '{"id":"' .. id .. '","guess":"' .. letters:sub(guessed[id], guessed[id]) .. '"}'
    else
      guessed[id] = nil
    end
    at = body:find('{"id":"', at + 400, true)
  end
  if #items > 0 then
    local headers = #players > 0 and headersOf[body:match('"player":"([^"]+)"')] or anonymous
    waiting[#waiting + 1] = wrk.format("POST", "/hangman/guesses", headers, '{"items":[' .. table.concat(items, ",") .. "]}")
  end
end

function done(summary, latency)
  local e = summary.errors
  io.write(string.format("RESULT %f %f %d\n", thread:get("moves") / summary.duration * 1e6,
    latency:percentile(99) / 1000, e.connect + e.read + e.write + e.status + e.timeout + thread:get("refused")))
end
