-- A user's session, through Neovim's own client. Neovim counts columns in bytes and the
-- protocol in UTF-16 units, so the line with the emoji shows any mistake between the two.

---@param what string
---@param holds fun(): any
local function await(what, holds)
  if not vim.wait(60000, holds, 5) then
    local text = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n')
    error(('never saw %s\n%s\n%s'):format(what, text, vim.inspect(vim.diagnostic.get(0))))
  end
end

---Gives the row and the byte column, both from 0, of the first place that has a text.
---@param text string
---@return integer?, integer?
local function find(text)
  for row, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
    local column = line:find(text, 1, true)
    if column then
      return row - 1, column - 1
    end
  end
end

---@param text string
local function go_to(text)
  local row, column = find(text)
  vim.api.nvim_win_set_cursor(0, { assert(row, text) + 1, column })
end

---@param old string
---@param new string
local function replace(old, new)
  local row, column = find(old)
  vim.api.nvim_buf_set_text(0, assert(row, old), column, row, column + #old, { new })
end

---@param file string
---@return vim.lsp.Client
local function open(file)
  vim.cmd.edit(file)
  await('the server', function()
    return vim.lsp.get_clients({ bufnr = 0 })[1]
  end)
  return vim.lsp.get_clients({ bufnr = 0 })[1]
end

---Hovers on a text, and waits for a floating window that has another.
---@param text string
---@param shown string
local function hover(text, shown)
  go_to(text)
  vim.lsp.buf.hover()
  await('a hover with ' .. shown, function()
    local window = vim.b.lsp_floating_preview
    if not window or not vim.api.nvim_win_is_valid(window) then
      return false
    end
    return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), '\n'):find(shown, 1, true)
  end)
  vim.api.nvim_win_close(vim.b.lsp_floating_preview, true)
end

---Waits until the only diagnostic has a code, and underlines exactly a text.
---@param code string
---@param text string
local function await_finding(code, text)
  await(code .. ' on ' .. text, function()
    local all = vim.diagnostic.get(0)
    local row, column = find(text)
    local only = #all == 1 and all[1]
    return only and only.code == code and only.lnum == row and only.col == column and only.end_col == column + #text
  end)
end

local function await_no_finding()
  await('the findings go', function()
    return #vim.diagnostic.get(0) == 0
  end)
end

---Types a line, and sends each key as an edit of its own without waiting for any answer.
---@param client vim.lsp.Client
---@param row integer
---@param line string
local function type_fast(client, row, line)
  vim.api.nvim_buf_set_lines(0, row, row, true, { '' })
  local column = 0
  for _, key in ipairs(vim.fn.split(line, [[\zs]])) do
    vim.api.nvim_buf_set_text(0, row, column, row, column, { key })
    column = column + #key
    -- Neovim sends the edits that it holds back before any request.
    client:request('textDocument/documentSymbol', { textDocument = vim.lsp.util.make_text_document_params() }, function() end, 0)
  end
end

local function session()
  local client = open('model.mlir')
  hover('%x : tensor', '%x is on gpu0.')
  hover('%y =', '%y is on gpu1.')
  await('the hint after %y', function()
    local row, column = find(' = flow.tensor.transfer')
    return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):any(function(found)
      local hint = found.inlay_hint
      return hint.label == 'gpu1' and hint.position.line == row and hint.position.character == column
    end)
  end)

  -- An edit makes the transfer needless, and the fix removes it.
  replace('<@gpu1>', '<@gpu0>')
  await_finding('needless-transfer', 'flow.tensor.transfer')
  go_to('flow.tensor.transfer')
  vim.lsp.buf.code_action({ context = { only = { 'quickfix' } }, apply = true })
  await_no_finding()
  assert(not find('flow.tensor.transfer') and find('{note = "größe 😀"} 0 : index') and find('@neg(%x)'), 'the fix left the wrong text')

  local published = 0
  client.handlers['textDocument/publishDiagnostics'] = function(...)
    published = published + 1
    return vim.lsp.handlers['textDocument/publishDiagnostics'](...)
  end
  local typed = '  %d = arith.constant {note = "模型 😀"} 1 : index  %kept = util.optimization_barrier %z : tensor<4xf32>'
  type_fast(client, assert(find('util.return')), typed)
  await_finding('banned', 'util.optimization_barrier')
  hover('%kept', '%kept is on gpu0.')
  print(('%d edits, %d publications'):format(vim.fn.strchars(typed), published))

  go_to('%z : tensor')
  vim.lsp.buf.rename('negated')
  await('the new name', function()
    return find('%negated = flow.dispatch') and find('barrier %negated : tensor') and find('return %negated :')
  end)
  vim.cmd.write()

  -- Saving the project's rule changes what the model shows.
  open('mine.dl')
  hover('banned(name).', 'The operations that this project does without.')
  replace('op(op, name)', 'opp(op, name)')
  await_finding('datalog', 'opp')
  replace('opp(', 'op(')
  replace('util.optimization_barrier', 'flow.dispatch')
  await_no_finding()
  vim.cmd.write()
  open('model.mlir')
  await_finding('banned', 'flow.dispatch')
end

vim.schedule(function()
  local passed, failure = xpcall(session, debug.traceback)
  print(passed and 'all steps passed' or failure)
  vim.cmd(passed and 'qall!' or 'cquit!')
end)
