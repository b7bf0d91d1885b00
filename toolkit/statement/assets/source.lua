-- The files of one statement, and the place in them of whatever a message is about.
--
-- pandoc's tree does not know where its nodes stood. So a message quotes the thing, and its place is
-- where the longest start of that quotation is found.

local Source = {}
Source.__index = Source

-- Opens a path in a message. pushkit puts the problem's folder for it and the number that follows.
local FOLDER_MARK = "\1"

Source.warnings = {}

-- Ends the whole job with a message for the user. pandoc turns an error within a walk into text, so
-- the fault is kept here.
function Source.stop(message, lacks_tool)
    Source.fault = { message = message, lacks_tool = lacks_tool }
    error(message, 0)
end

-- The same where the machine is at fault.
function Source.lack(message) Source.stop(message, true) end

-- The file's bytes, or nil.
function Source.bytes_of(path)
    local file = io.open(path, "rb")
    if not file then return nil end
    local bytes = file:read("a")
    file:close()
    return bytes
end

-- The files that were saved only for a tool to read.
Source.saved = {}

function Source.save(path, bytes)
    if not path:find("^out%.") then Source.saved[path] = true end
    local file = assert(io.open(path, "wb"))
    assert(file:write(bytes))
    assert(file:close())
end

-- `path` is the main file, and `files` lists all of the problem's that the job was given.
function Source.new(path, files)
    local given = {}
    for _, file in ipairs(files) do given[file] = true end
    return setmetatable({ path = path, folder = path:match("^(.*)/"), top = path:match("^%d+"),
        files = files, given = given,
        texts = {}, was_read = {} }, Source)
end

-- The given file that a name leads to from `folder`, with one of the suffixes if it needs one.
function Source:resolve(name, suffixes, folder)
    if name:find("^/") then return nil end
    local parts = {}
    for part in ((folder or self.folder) .. "/" .. name):gmatch("[^/]+") do
        if part == ".." and #parts < 2 then return nil end
        if part == ".." then parts[#parts] = nil elseif part ~= "." then parts[#parts + 1] = part end
    end
    local path = table.concat(parts, "/")
    if self.given[path] then return path end
    for _, suffix in ipairs(suffixes or {}) do
        if self.given[path .. suffix] then return path .. suffix end
    end
end

-- The given files below a folder, each as its path and its name from there.
function Source:files_in(folder)
    local found = {}
    for _, path in ipairs(self.files) do
        if path:sub(1, #folder + 1) == folder .. "/" then
            found[#found + 1] = { path = path, name = path:sub(#folder + 2) }
        end
    end
    return found
end

local function place_in(entry, offset)
    local before = entry.text:sub(1, offset - 1)
    local _, line_ends = before:gsub("\n", "")
    local _, columns = before:sub(before:match("^.*\n()") or 1):gsub("[^\128-\191]", "")
    return ("%s:%d:%d"):format(entry.name, line_ends + 1, columns + 1)
end

-- Unicode keeps these for a program's own use, and the readers mark things with some of them.
local function is_no_character(code)
    return (code >= 0xFDD0 and code <= 0xFDEF) or code == 0xFFFE or code == 0xFFFF or
        (code >= 0xD800 and code <= 0xDFFF) or (code >= 0xFFF00 and code <= 0xFFF7F) or code > 0x10FFFF
end

local function check_character(entry, offset, code)
    local fault
    if is_no_character(code) then
        fault = ("U+%04X is not a character; remove it"):format(code)
    elseif (code < 32 and code ~= 9 and code ~= 10) or (code >= 127 and code < 160) then
        fault = ("control character 0x%02X cannot be shown; remove it"):format(code)
    end
    if fault then Source.stop(place_in(entry, offset) .. ": " .. fault) end
end

-- Takes in a text that messages call `name`, and gives it with Unix line ends.
function Source:add(name, text)
    local entry = { name = name, text = text:gsub("^\239\187\191", ""):gsub("\r\n?", "\n"):gsub("[\v\f]", " ") }
    self.texts[#self.texts + 1] = entry
    local is_valid, offset = utf8.len(entry.text)
    if not is_valid then
        Source.stop(place_in(entry, offset) ..
            ": this is not UTF-8 (GBK or UTF-16?); save the file as UTF-8")
    end
    for at, code in utf8.codes(entry.text) do
        if code < 32 or code >= 127 then check_character(entry, at, code) end
    end
    for at, x, digits in entry.text:gmatch("()&#([xX]?)(%x+);") do
        local code = #digits <= 8 and tonumber(digits, x == "" and 10 or 16)
        -- HTML takes these for Windows-1252, and for a line's end.
        if code and code ~= 13 and (code < 128 or code >= 160) then check_character(entry, at, code) end
    end
    return entry.text
end

function Source.shown(path) return FOLDER_MARK .. path end

function Source:read(path)
    self.was_read[path] = true
    return self:add(Source.shown(path), assert(Source.bytes_of(path)))
end

-- "file:line:column". What no file holds is placed at the start of the first.
function Source:place(quotation)
    local best, best_offset, best_length = self.texts[1], 1, 0
    if not best then return Source.shown(self.path) end
    for _, entry in ipairs(self.texts) do
        local low, high = best_length, math.min(#quotation, 400)
        while low < high do
            local middle = (low + high + 1) // 2
            local offset = entry.text:find(quotation:sub(1, middle), 1, true)
            if offset then
                best, best_offset, best_length, low = entry, offset, middle, middle
            else
                high = middle - 1
            end
        end
    end
    return place_in(best, best_length >= math.min(#quotation, 2) and best_offset or 1)
end

function Source:fail(quotation, format, ...)
    Source.stop(self:place(quotation) .. ": " .. format:format(...))
end

-- Without a quotation it is about the whole file.
function Source:warn(quotation, format, ...)
    local place = quotation and self:place(quotation) or Source.shown(self.path)
    table.insert(Source.warnings, place .. ": " .. format:format(...))
end

-- The start of a text, on one line, to quote in a message.
function Source.excerpt(text)
    local line = text:gsub("%s+", " "):gsub("^ ", ""):gsub(" $", "")
    local cut = utf8.len(line) and utf8.offset(line, 41)
    return cut and cut <= #line and line:sub(1, cut - 1) .. "…" or line
end

return Source
