-- Turns the colors of a LaTeX statement into those of CSS. pandoc passes on a color as it is written,
-- whether that is a name of the statement's own, a list of numbers, or a mixture such as red!20.

local M = {}

-- Those that xcolor always knows, as shares of red, green and blue.
local known = {}
for name, value in ([[
    red 1,0,0 green 0,1,0 blue 0,0,1 cyan 0,1,1 magenta 1,0,1 yellow 1,1,0 black 0,0,0 white 1,1,1
    gray .5,.5,.5 darkgray .25,.25,.25 lightgray .75,.75,.75 brown .75,.5,.25 lime .75,1,0
    olive .5,.5,0 orange 1,.5,0 pink 1,.75,.75 purple .75,0,.25 teal 0,.5,.5 violet .5,0,.5
]]):gmatch("(%S+) (%S+)") do
    known[name] = value
end

-- The model is told by the numbers if it is not given.
local function shares_of(value, model)
    local shares = {}
    if value:find("^%x%x%x%x%x%x$") then
        for digits in value:gmatch("..") do shares[#shares + 1] = tonumber(digits, 16) / 255 end
        return shares
    end
    if not value:find("^[%d.,%s]+$") then return nil end
    for number in value:gmatch("[%d.]+") do shares[#shares + 1] = tonumber(number) or 0 end
    local is_of_bytes = model == "RGB" or math.max(0, table.unpack(shares)) > 1
    for i, share in ipairs(shares) do shares[i] = is_of_bytes and share / 255 or share end
    if #shares == 1 then return { shares[1], shares[1], shares[1] } end
    if #shares == 4 then
        for i = 1, 3 do shares[i] = 1 - math.min(shares[i] + shares[4], 1) end
    end
    return #shares >= 3 and shares or nil
end

-- "a!20!b" is 20% of a and the rest of b, which is white unless it is named.
local function mixed(color, own)
    local function named(name) return own[name] or shares_of(known[name] or name) end
    local shares = named(color:match("^[^!]*"))
    for percent, name in color:gmatch("!([%d.]+)!?([^!]*)") do
        local other, part = named(name == "" and "white" or name), (tonumber(percent) or 100) / 100
        if not shares or not other then return nil end
        local next_shares = {}
        for i = 1, 3 do next_shares[i] = part * shares[i] + (1 - part) * other[i] end
        shares = next_shares
    end
    return shares
end

-- A function that gives the CSS for a color in this text. A name that CSS may know stays as it is.
function M.of_text(text)
    local own = {}
    for name, model, value in text:gmatch("\\definecolor{(%w+)}{(%a+)}{(.-)}") do
        own[name] = shares_of(value, model)
    end
    for name, color in text:gmatch("\\colorlet{(%w+)}{(.-)}") do own[name] = mixed(color, own) end
    return function(color)
        local shares = (own[color] or not known[color]) and mixed(color, own)
        if not shares then return color end
        local css = "#"
        for i = 1, 3 do css = css .. ("%02x"):format(math.floor(255 * math.min(math.max(shares[i], 0), 1) + 0.5)) end
        return css
    end
end

return M
