package lsp

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// answerCompletion answers even if more has been typed since, as it mostly has. The editor filters the list by that.
func answerCompletion(ctx context.Context, s *server, request *jsonrpc2.Request) (any, error) {
	var params protocol.CompletionParams
	if err := decode(request, &params); err != nil {
		return nil, err
	}
	call, err := s.begin(ctx, request)
	if call == nil {
		return nil, err
	}
	defer call.end()
	kept, ok := call.language.(*datalog)
	if !ok {
		return nil, nil
	}
	r := call.revision
	if err := await(call.ctx, r.read); errors.Is(err, protocol.ErrRequestCancelled) {
		return nil, err
	}
	c := completion{revision: r, outline: kept.outline.Load(), cursor: r.text.offset(params.Position)}
	c.complete()
	return &protocol.CompletionList{IsIncomplete: c.outline == nil, Items: append([]protocol.CompletionItem{}, c.items...)}, nil
}

// completion gathers what may stand at the cursor. The text there is half typed, so it goes by the words before it.
type completion struct {
	*revision
	outline *solver.Outline
	// The items replace the text from start to the cursor.
	start, cursor int
	items         []protocol.CompletionItem
}

// builtinTypes need no declaration.
var builtinTypes = []string{"number", "unsigned", "float", "symbol", "interval", "set", "must_set", "flat", "min", "max"}

func (c *completion) complete() {
	content := c.text.content()
	lineStart, _ := c.text.lineAround(c.cursor)
	line := content[lineStart:c.cursor]
	if opening := regexp.MustCompile(`[.#]\s*include\s*"([^"]*)$`).FindStringSubmatch(line); opening != nil {
		c.start = c.cursor - len(opening[1])
		c.addFiles()
		return
	}
	if isInCommentOrString(content[:c.cursor]) {
		return
	}
	before := strings.TrimRightFunc(line, func(r rune) bool { return r != '$' && isWordRune(r) })
	path := line[len(before):]
	dot := strings.LastIndexByte(path, '.')
	qualifier := path[:max(dot, 0)]
	c.start = c.cursor - len(path[dot+1:])
	switch directive := directiveBefore(content[:c.start]); {
	case dot == 0 && strings.TrimSpace(before) == "":
		c.start--
		c.addWords(protocol.CompletionItemKindKeyword, solver.Directives())
	case dot == 0: // the end of a rule
	case strings.HasSuffix(before, "@"):
		c.addDeclared(qualifier, solver.FunctorName)
	case strings.HasSuffix(before, "$"):
		c.addDeclared(qualifier, solver.BranchName, solver.InstanceName)
	case directive == ".init", directive == ".comp":
		c.addDeclared(qualifier, solver.ComponentName, solver.TypeName)
	case slices.Contains([]string{".decl", ".type", ".functor", ".lattice"}, directive):
		c.addTypes(strings.TrimSpace(before), qualifier)
	case directive != "" || qualifier != "":
		c.addDeclared(qualifier, solver.RelationName, solver.InstanceName)
	default:
		c.addDeclared("", solver.RelationName, solver.InstanceName, solver.MacroName)
		c.addWords(protocol.CompletionItemKindFunction, solver.Builtins())
	}
}

// addTypes adds nothing where a new name is due.
func (c *completion) addTypes(before, qualifier string) {
	if before == "" || !strings.Contains(":<=|", before[len(before)-1:]) {
		return
	}
	c.addDeclared(qualifier, solver.TypeName, solver.InstanceName)
	if qualifier == "" {
		c.addWords(protocol.CompletionItemKindKeyword, builtinTypes)
	}
}

// isInCommentOrString reports whether a text ends within one.
func isInCommentOrString(text string) bool {
	closer := ""
	for at := 0; at < len(text); at++ {
		switch rest := text[at:]; {
		case closer == `"` && rest[0] == '\\':
			at++
		case closer != "" && (strings.HasPrefix(rest, closer) || closer == `"` && rest[0] == '\n'):
			at += len(closer) - 1
			closer = ""
		case closer != "":
		case rest[0] == '"':
			closer = `"`
		case strings.HasPrefix(rest, "//"):
			closer = "\n"
		case strings.HasPrefix(rest, "/*"):
			closer = "*/"
			at++
		}
	}
	return closer != ""
}

// directiveBefore gives the directive that the end of a text is in, or "" in a rule.
// A statement is taken to go on in the next line after a comma or an opening bracket.
func directiveBefore(text string) string {
	for isLast := true; ; isLast = false {
		start := strings.LastIndexByte(text, '\n')
		line, _, _ := strings.Cut(text[start+1:], "//")
		line = strings.TrimSpace(line)
		switch {
		case !isLast && (line == "" || !strings.Contains(",([|=", line[len(line)-1:])), strings.Contains(line, ":-"):
			return ""
		case strings.HasPrefix(line, "."):
			return strings.Fields(line)[0]
		case start < 0:
			return ""
		}
		text = text[:start]
	}
}

var completionKinds = map[solver.NameKind]protocol.CompletionItemKind{
	solver.RelationName: protocol.CompletionItemKindFunction, solver.TypeName: protocol.CompletionItemKindStruct,
	solver.BranchName: protocol.CompletionItemKindConstructor, solver.FunctorName: protocol.CompletionItemKindFunction,
	solver.ComponentName: protocol.CompletionItemKindClass, solver.InstanceName: protocol.CompletionItemKindModule,
	solver.MacroName: protocol.CompletionItemKindConstant,
}

// addDeclared ranks the program's own names before the shipped ones.
func (c *completion) addDeclared(qualifier string, kinds ...solver.NameKind) {
	if c.outline == nil {
		return
	}
	for _, d := range c.outline.Visible(c.fileName(), c.cursor, qualifier) {
		if !slices.Contains(kinds, d.Kind) {
			continue
		}
		rank := "0"
		if d.Library {
			rank = "1"
		}
		item := c.item(d.Name, completionKinds[d.Kind], rank)
		item.Detail = protocol.NewOptional(abridge(strings.Join(strings.Fields(d.Text), " ")))
		if d.Doc != "" {
			item.Documentation = c.server.client.markup(block{"text", d.Doc})
		}
		c.items = append(c.items, item)
	}
}

func (c *completion) addWords(kind protocol.CompletionItemKind, words []string) {
	for _, word := range words {
		c.items = append(c.items, c.item(word, kind, "2"))
	}
}

// addFiles offers the rule files beside this one, and the shipped rule sets.
func (c *completion) addFiles() {
	var files []string
	if c.path != "" {
		for _, path := range ruleFilesIn(c.folder()) {
			if path != c.path {
				files = append(files, filepath.Base(path))
			}
		}
	}
	c.addWords(protocol.CompletionItemKindFile, append(files, rules.PublicFiles()...))
}

func (c *completion) item(label string, kind protocol.CompletionItemKind, rank string) protocol.CompletionItem {
	return protocol.CompletionItem{
		Label: label, Kind: kind, SortText: protocol.NewOptional(rank + label),
		TextEdit: &protocol.TextEdit{Range: c.text.span(c.start, c.cursor), NewText: label},
	}
}
