-- A statement's pictures: finds each, turns it into a kind that the target can show, and gives it a
-- name that every judge takes. A drawing in TeX, and a formula that only TeX knows, become pictures too.
--
-- Afterwards an Image has the name of one of `files`, its `width` in pixels, and `is_sized` if that is
-- not the file's own.

local Source = require "source"
local tools = require "tools"

local M = { files = {} }

-- The room for a picture on a page, in pixels of 1/96 inch.
M.ROOM_WIDTH, M.ROOM_HEIGHT = 620, 800

-- A drawing is made at twice its size, to stay sharp.
local SHARPNESS = 2
local MAX_PAGES, MAX_SHOWN_BYTES = 40, 32 << 20

M.types = { png = "image/png", jpg = "image/jpeg", gif = "image/gif", svg = "image/svg+xml" }

local function jpeg_size(bytes)
    local at = 3
    while at + 9 <= #bytes do
        local marker, length = string.unpack(">I2I2", bytes, at)
        if marker >= 0xFFC0 and marker <= 0xFFC3 then
            local height, width = string.unpack(">I2I2", bytes, at + 5)
            return width, height
        end
        at = at + 2 + length
    end
end

local units = { [""] = 1, px = 1, ["in"] = 96, cm = 96 / 2.54, mm = 96 / 25.4, pt = 96 / 72.27, bp = 96 / 72,
    em = 15, ex = 7 }

local function svg_size(bytes)
    local tag = bytes:match("<svg[^>]*>") or ""
    local function side(name)
        local number, unit = tag:match("%s" .. name .. "=[\"']([%d.]+)(%a*)[\"']")
        return tonumber(number or "") and units[unit] and number * units[unit]
    end
    local width, height = tag:match("viewBox=[\"']%S+[ ,]+%S+[ ,]+([%d.]+)[ ,]+([%d.]+)")
    return side("width") or tonumber(width or "") or 300, side("height") or tonumber(height or "") or 150
end

-- Its kind, by its bytes, since old judges' pictures are often misnamed. Then its width and height.
local function examine(bytes)
    if bytes:find("^\137PNG") then
        if #bytes < 33 or not bytes:find("IEND", 1, true) then return "png" end
        return "png", string.unpack(">I4I4", bytes, 17)
    end
    if bytes:find("^\255\216") then return "jpg", jpeg_size(bytes) end
    if bytes:find("^GIF8") and #bytes > 10 then return "gif", string.unpack("<I2I2", bytes, 7) end
    if bytes:find("^%%PDF%-") then return "pdf" end
    if bytes:sub(1, 4096):find("<svg") then return "svg", svg_size(bytes) end
end

function M.data_url(name)
    return "data:" .. M.types[name:match("%w+$")] .. ";base64," .. tools.run("base64", { "-w0" }, M.files[name])
end

-- The name needs no quoting in LaTeX or in an address.
local function keep(path, kind, bytes)
    local stem = path:match("[^/]*$"):gsub("%.%w+$", ""):gsub(" ", "-")
    local digest = pandoc.utils.sha1(bytes):sub(1, 8)
    local name = (stem:find("^%w[%w_-]*$") and stem or "picture-" .. digest) .. "." .. kind
    if M.files[name] and M.files[name] ~= bytes then name = stem .. "-" .. digest .. "." .. kind end
    M.files[name] = bytes
    return name
end

-- One page as a PNG file, at most as wide as the room allows, and the size at which to show it.
local function page_picture(pdf, page, needs_png)
    Source.save("figure.pdf", pdf)
    local facts = tools.run("pdfinfo", { "-f", page, "-l", page, "figure.pdf" }) or ""
    local width, height = facts:match("size: +([%d.]+) x ([%d.]+)")
    if not width then return end
    local scale = math.min(1, M.ROOM_WIDTH * 1.3 / (width * units.bp), M.ROOM_HEIGHT * 2 / (height * units.bp))
    local png = not needs_png and pdf or tools.run("pdftocairo",
        { "-png", "-cropbox", "-singlefile", "-f", page, "-l", page, "-r",
        ("%.2f"):format(96 * SHARPNESS * scale), "figure.pdf", "-" })
    return png, width * units.bp, height * units.bp
end

function M.count_pages(pdf, quotation, source)
    Source.save("figure.pdf", pdf)
    local pages = tonumber((tools.run("pdfinfo", { "figure.pdf" }) or ""):match("Pages: +(%d+)"))
    if not pages then source:fail(quotation, "this PDF is damaged, or has a password") end
    if pages > MAX_PAGES then source:fail(quotation, "a statement's PDF may have at most %d pages", MAX_PAGES) end
    return pages
end

local function length_in_pixels(length, natural, room)
    local number, unit = (length or ""):match("^%s*([%d.]*)%s*(.-)%s*$")
    number = tonumber(number) or (unit:find("^\\") and 1)
    local scale = units[unit] or (unit == "%" and room / 100) or (unit == "x" and natural) or
        ((unit:find("width$") or unit == "\\hsize") and M.ROOM_WIDTH) or (unit:find("height$") and M.ROOM_HEIGHT)
    return number and scale and number * scale
end

local function sized(picture, name, width, height, is_drawn)
    local wanted = length_in_pixels(picture.attributes.width, width, M.ROOM_WIDTH) or
        (length_in_pixels(picture.attributes.height, height, M.ROOM_HEIGHT) or height) * width / height
    local shown = math.max(1, math.floor(0.5 + math.min(wanted, M.ROOM_WIDTH, M.ROOM_HEIGHT * width / height)))
    local caption = pandoc.utils.stringify(picture.caption)
    return pandoc.Image(caption == "image" and {} or { pandoc.Str(caption) }, name,
        picture.title:gsub("^fig:", ""), { width = tostring(shown),
            height = tostring(math.max(1, math.floor(0.5 + shown * height / width))),
            is_sized = (is_drawn or shown ~= width) and "yes" or nil,
            page = name:find("%.pdf$") and picture.attributes.page or nil })
end

function M.unescaped(address)
    return (address:gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end))
end

M.suffixes = { ".pdf", ".png", ".jpg", ".jpeg", ".PDF", ".PNG", ".JPG", ".JPEG" }

local function bytes_at(address, statement, fail)
    local digits = address:match("^data:[^,]*;base64,(.*)")
    if digits then return tools.run("base64", { "-d", "-i" }, M.unescaped(digits)) or "", "" end
    local source = statement.source
    local name, folder = address, nil
    if statement.dialect.locate then name, folder = statement.dialect.locate(address, source) end
    local path = source:resolve(M.unescaped(name), M.suffixes, folder) or source:resolve(name, M.suffixes, folder)
    if path then return Source.bytes_of(path), path end
    if name:find("^%a[%w+.-]*:") or name:find("^/") then
        fail("it must be a file within the problem's folder; copy it there")
    end
    fail(("there is no file '%s' within the problem's folder"):format(name))
end

-- `target.takes` is the set of the kinds of picture that it can show.
local function load(picture, statement, target)
    local function fail(cause)
        statement.source:fail(picture.src, "cannot show this picture: %s", cause)
    end
    local bytes, path = bytes_at(picture.src, statement, fail)
    local kind, width, height = examine(bytes)
    if not kind then fail("it is not a PNG, JPEG, GIF, SVG or PDF file; save it as one") end
    local shown = bytes
    if kind == "pdf" then
        shown, width, height = page_picture(bytes, picture.attributes.page or "1", not target.takes.pdf)
        if picture.attributes.page and not target.takes.pdf then
            path = path:gsub("%.%w+$", "-" .. picture.attributes.page .. ".png")
        end
    end
    if not shown or not width or width <= 0 or height <= 0 then fail("the file is damaged") end
    if kind == "svg" and bytes:find("href=[\"']%s*[^#d\"']") and bytes:find("<image") then
        fail("it takes in another file; embed that in it")
    end
    if not target.takes[kind] and kind ~= "pdf" then
        local svg = kind == "svg" and bytes or
            ('<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" width="%d" ' ..
                'height="%d"><image width="100%%" height="100%%" x:href="data:image/gif;base64,%s"/></svg>')
            :format(width, height, tools.run("base64", { "-w0" }, bytes))
        shown = tools.run("rsvg-convert", { "-w", tostring(math.ceil(math.min(width, M.ROOM_WIDTH) * SHARPNESS)) },
            svg) or fail("the file is damaged")
    end
    statement.shown_bytes = (statement.shown_bytes or 0) + #shown
    if statement.shown_bytes > MAX_SHOWN_BYTES then fail("with it, the pictures pass 32 MiB") end
    local name = target.takes[kind] and keep(path, kind, bytes) or keep(path, "png", shown)
    return sized(picture, name, width, height, not target.takes[kind])
end

-- For LaTeX that TeX sets as it is: the name under which it finds a picture.
function M.name_for_tex(name, statement)
    return load(pandoc.Image({}, name), statement, { takes = { png = true, jpg = true, pdf = true } }).src
end

local function draw(drawings, statement)
    local pieces = {}
    for i, drawing in ipairs(drawings) do
        pieces[i] = { source = statement.source, quotations = { [drawing.tex] = drawing.written },
            tex = ("{\\graphicspath{{%s/}}\n%s\n\\shipfigure{%%\n%s\n\\unskip}}"):format(statement.source.folder,
                drawing.definitions or "", drawing.tex) }
    end
    return tools.typeset(pieces, {})
end

-- An Image with the attribute `tex` is drawn. All of a statement's take one run of TeX.
function M.resolve(blocks, statement, target)
    local drawings = {}
    blocks:walk { Image = function(picture)
        local attributes = picture.attributes
        if attributes.tex then
            drawings[#drawings + 1] = { tex = attributes.tex, definitions = attributes.definitions,
                written = attributes.written }
        end
    end }
    local pdf, page = #drawings > 0 and draw(drawings, statement), 0
    return blocks:walk { Image = function(picture)
        if not picture.attributes.tex then
            if target.keeps_addresses and not statement.is_draft and picture.src:find("^https?://") then
                return pandoc.Image(picture.caption, picture.src, picture.title)
            end
            return load(picture, statement, target)
        end
        page = page + 1
        local png, width, height = page_picture(pdf, tostring(page), true)
        if not png then statement.source:fail(picture.attributes.tex, "this draws nothing") end
        return sized(picture, keep("", "png", png), width, height, true)
    end }
end

return M
