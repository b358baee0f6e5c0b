-- A wrk script that plays whole games: each answer decides the next request.
-- Arguments: the game, the type to accept (a language may follow, after a space), and optionally a file with a name and a
-- token on each line and then the id of a challenge.

local letters = "eariotnslcudpmhgbfywkvxzjq"
local codes = { "1122", "1344", "3526", "1462", "2615", "4533", "5241", "6354", "3163", "2456", "6512", "4235" }
local game, start, anonymous
local players, headersOf, created = {}, {}, 0
local waiting, guessed = {}, {}

local function guess(number)
  return game == "hangman" and letters:sub(number, number) or codes[number]
end

function init(args)
  game = args[1]
  start = "/" .. game .. (args[4] and "/challenges/" .. args[4] .. "/games" or "")
  local accept, language = args[2]:match("(%S+) ?(.*)")
  anonymous = { ["Content-Type"] = "application/json", ["Accept"] = accept, ["Accept-Language"] = language ~= "" and language or nil }
  for line in args[3] and io.lines(args[3]) or function() end do
    local name, token = line:match("(%S+) (%S+)")
    headersOf[name] = { ["Content-Type"] = "application/json", ["Accept"] = accept, ["Authorization"] = "Bearer " .. token }
    players[#players + 1] = headersOf[name]
  end
end

function request()
  local move = table.remove(waiting)
  if move then
    return move
  end
  created = created + 1
  return wrk.format("POST", start, #players > 0 and players[created % #players + 1] or anonymous, "{}")
end

function response(status, _, body)
  local id = status < 300 and body:match("%x+%-%x+%-%x+%-%x+%-%x+")
  if not id then
    return
  end
  local isJson = body:byte(1) == 123
  if isJson and not body:find('"status":"playing"', 1, true) or not isJson and body:find("Play again", 1, true) then
    guessed[id] = nil
    return
  end
  guessed[id] = (guessed[id] or 0) + 1
  local headers = #players > 0 and headersOf[body:match('"player":"([^"]+)"')] or anonymous
  waiting[#waiting + 1] =
    wrk.format("POST", "/" .. game .. "/" .. id .. "/guesses", headers, '{"guess":"' .. guess(guessed[id]) .. '"}')
end

function done(summary, latency)
  local e = summary.errors
  io.write(string.format("RESULT %f %f %d\n", summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000,
    e.connect + e.read + e.write + e.status + e.timeout))
end
