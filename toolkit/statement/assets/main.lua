-- The way in. pandoc runs it as a filter of an empty document. It renders job.lua, which
-- toolkit/statement/job.c wrote, and leaves the results in files named out.NAME.

package.path = "assets/?.lua"

local Source = require "source"

local EXIT_BAD_STATEMENT, EXIT_LACKS_TOOL = 102, 103

local function run()
    if not pandoc.write then Source.lack("a statement needs pandoc 2.17 or later; install a newer one") end
    local made, pictures = require("render").job(dofile("job.lua"))
    for name, bytes in pairs(made) do Source.save("out." .. name, bytes) end
    local names = {}
    for name in pairs(pictures) do names[#names + 1] = name end
    table.sort(names)
    for i, name in ipairs(names) do Source.save("out.picture" .. i, pictures[name]) end
    Source.save("out.pictures", table.concat(names, "\n"))
end

local is_done, trace = xpcall(run, debug.traceback)
local fault = Source.fault or { message = "the statement could not be rendered: " .. tostring(trace) }
Source.save("out.warnings", table.concat(Source.warnings, "\n"))
if not is_done then Source.save("out.error", fault.message) end
-- All that is left goes into the cache.
for _, suffix in ipairs { "aux", "log", "xdv", "pdf" } do os.remove("page." .. suffix) end
for path in pairs(Source.saved) do os.remove(path) end
os.exit(is_done and 0 or fault.lacks_tool and EXIT_LACKS_TOOL or EXIT_BAD_STATEMENT)
