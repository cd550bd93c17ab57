package solver

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
	"github.com/affinity/affinity/solver/internal/explain"
)

const promptHelp = `path(1, _)           list the facts that match; a name alone lists all
why path(1, 4)       show a proof
why-not path(1, 6)   show where each rule fails
+edge(4, 5)          add a fact, and show what changed; also: add FACT
-edge(4, _)          retract the given facts that match; also: retract FACT
relations            list the relations, with their sizes
limit 50             list so many facts of a relation; 0 lists all
help                 show this
quit                 leave; also: exit, or Ctrl-D
`

const defaultListed = 20

// ErrQuit is what [Prompt.Do] gives for the command that ends a prompt.
var ErrQuit = errors.New("quit")

// PromptOptions steer a [Prompt].
type PromptOptions struct {
	// ExplainOptions steer the solve, each update and each proof. Wanted is not used: all relations are solved.
	ExplainOptions
	// ProofDepth is the limit of Explanation.WriteText.
	ProofDepth int
}

// Prompt answers the commands of "affinity run -i" on a solved database. It is for one goroutine at a time.
type Prompt struct {
	program *Program
	db      *facts.Database
	options PromptOptions
	live    *Live
	// rules are the program's, less its statements of facts. Those are given instead, so that they can be retracted.
	rules      *eval.Program
	statements explain.Statements
	// listed bounds the facts that are shown of one relation.
	listed int
}

// Prompt solves db, and gives a prompt on it. The database is the prompt's from then on.
func (p *Program) Prompt(ctx context.Context, db *facts.Database, options PromptOptions) (*Prompt, error) {
	defer phase.Start(ctx, "solve")()
	options.Wanted = nil
	live := &Live{program: p, db: db, functions: options.Functions}
	prompt := &Prompt{program: p, db: db, options: options, live: live, listed: defaultListed}
	err := p.withSettings(db, options.SolveOptions, func(settings eval.Options) (err error) {
		rules := slices.DeleteFunc(slices.Clone(p.core.Rules), func(rule *core.Rule) bool { return prompt.statements.Take(rule, db) })
		prompt.rules = eval.Prepare(&core.Program{Relations: p.core.Relations, Rules: rules})
		live.solved, err = prompt.rules.Open(ctx, db, settings)
		return err
	})
	if err != nil {
		return nil, err
	}
	return prompt, nil
}

// Do carries out one line, and writes its answer to w. After an error, be it a mistake
// in the line or the end of the context, the facts are as they were and the prompt goes on.
func (p *Prompt) Do(ctx context.Context, line string, w io.Writer) error {
	out := bufio.NewWriter(w)
	command, argument := splitCommand(line)
	err := p.do(ctx, command, argument, out)
	return cmp.Or(err, out.Flush())
}

// splitCommand gives no command for a line that is a fact, even of a relation with a command's name.
func splitCommand(line string) (command, argument string) {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if strings.HasPrefix(line, "+") || strings.HasPrefix(line, "-") {
		return line[:1], strings.TrimSpace(line[1:])
	}
	if line == "" || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") {
		return "//", ""
	}
	end := strings.IndexFunc(line+" ", unicode.IsSpace)
	command = line[:end]
	argument = strings.TrimSpace(line[end:])
	if strings.Contains(command, "(") || strings.HasPrefix(argument, "(") {
		return "", line
	}
	if fact, ok := strings.CutPrefix(argument, "not "); ok && command == "why" {
		return "why-not", fact
	}
	return command, argument
}

func (p *Prompt) do(ctx context.Context, command, argument string, out *bufio.Writer) error {
	switch command {
	case "//":
		return nil
	case "":
		return p.query(argument, out)
	case "why", "why-not":
		return p.why(ctx, argument, out)
	case "+", "add":
		return p.add(ctx, argument, out)
	case "-", "retract":
		return p.retract(ctx, argument, out)
	case "limit":
		return p.setLimit(argument)
	}
	relation, isRelation := p.program.index(strings.TrimSuffix(command, "."))
	switch {
	case argument != "":
	case command == "relations":
		p.listRelations(out)
		return nil
	case command == "help" || command == "?":
		out.WriteString(promptHelp)
		return nil
	case command == "quit" || command == "exit":
		return ErrQuit
	case isRelation && p.program.relations[relation] != nil:
		p.listMatches(p.everything(relation), p.program.relations[relation].Name, out)
		return nil
	}
	return p.unknown(command, argument)
}

func (p *Prompt) unknown(command, argument string) error {
	names := []string{"why", "why-not", "add", "retract", "limit"}
	if argument == "" {
		names = append(names, "relations", "help", "quit")
		for _, relation := range p.shownRelations() {
			names = append(names, relation.Name)
		}
	}
	const longest = 60
	hint := cmp.Or(diag.DidYouMean(command, slices.Values(names)), "'help' lists the commands")
	return fmt.Errorf("'%.*s' is no command, relation or fact; %s", longest, strings.TrimSpace(command+" "+argument), hint)
}

// shownRelations leaves out those that are private to a library.
func (p *Prompt) shownRelations() []*Relation {
	return slices.DeleteFunc(p.program.Relations(), func(r *Relation) bool { return r.Library && library.IsInternal(r.Name) })
}

func (p *Prompt) listRelations(out *bufio.Writer) {
	for _, relation := range p.shownRelations() {
		declared := p.program.core.Relations[p.program.indexes[relation.Name]]
		fmt.Fprintf(out, "%s  [%s]\n", explain.Signature(declared), diag.Count(p.db.Relation(relation.Name).Len(), "fact"))
	}
}

func (p *Prompt) setLimit(argument string) error {
	limit, err := strconv.ParseUint(argument, 10, 31)
	if err != nil {
		return errors.New("limit takes the number of facts to list, or 0 for all")
	}
	p.listed = cmp.Or(int(limit), math.MaxInt)
	return nil
}

func (p *Prompt) everything(relation int) *explain.Resolved {
	return explain.Everything(p.program.core.Relations[relation], p.db, p.options.Names)
}

func (p *Prompt) resolve(fact string) (*explain.Resolved, *core.Relation, error) {
	question, err := p.program.Ask(fact)
	if err != nil {
		return nil, nil, err
	}
	resolved, err := question.parsed.Resolve(p.db, p.options.Names)
	return resolved, question.parsed.Relation, err
}

func (p *Prompt) query(fact string, out *bufio.Writer) error {
	asked, relation, err := p.resolve(fact)
	if err == nil {
		p.listMatches(asked, relation.Name, out)
	}
	return err
}

func (p *Prompt) listMatches(asked *explain.Resolved, relation string, out *bufio.Writer) {
	rows, count := asked.Least(p.db.Relation(relation).Rows(), p.listed)
	if count == 0 {
		out.WriteString("no fact matches\n")
	}
	list(asked, rows, count, "", out)
}

// list writes the first rows of so many, each after a mark.
func list(asked *explain.Resolved, rows [][]facts.Value, count int, mark string, out *bufio.Writer) {
	for _, row := range rows {
		fmt.Fprintf(out, "%s%s\n", mark, asked.Spell(row))
	}
	if more := count - len(rows); more > 0 {
		fmt.Fprintf(out, "%s... %s\n", mark, diag.Count(more, "more fact"))
	}
}

func (p *Prompt) why(ctx context.Context, fact string, out *bufio.Writer) error {
	question, err := p.program.Ask(fact)
	if err != nil {
		return err
	}
	answer, err := question.explain(ctx, p.rules, p.db, p.options.ExplainOptions, &p.statements)
	if err != nil {
		return err
	}
	return answer.WriteText(out, p.options.ProofDepth)
}

func (p *Prompt) add(ctx context.Context, fact string, out *bufio.Writer) error {
	asked, relation, err := p.resolve(fact)
	if err != nil {
		return err
	}
	row, err := asked.Row()
	if err != nil {
		return err
	}
	return p.update(ctx, []eval.Edit{{Relation: relation, Row: row}}, out)
}

func (p *Prompt) retract(ctx context.Context, fact string, out *bufio.Writer) error {
	asked, relation, err := p.resolve(fact)
	if err != nil {
		return err
	}
	given, _ := asked.Least(p.live.solved.Given(relation), math.MaxInt)
	if len(given) == 0 {
		if _, derived := asked.Least(p.db.Relation(relation.Name).Rows(), 1); derived > 0 {
			return fmt.Errorf("%v is derived, not given; ask why, and retract a fact that it rests on", asked)
		}
		return fmt.Errorf("no fact matches %v, so there is nothing to retract", asked)
	}
	edits := make([]eval.Edit, len(given))
	for i, row := range given {
		edits[i] = eval.Edit{Relation: relation, Row: row, Retracts: true}
	}
	if err := p.update(ctx, edits, out); err != nil {
		return err
	}
	for _, row := range given {
		p.statements.Forget(relation, row)
	}
	return nil
}

// update makes edits, and lists what they have changed.
func (p *Prompt) update(ctx context.Context, edits []eval.Edit, out *bufio.Writer) error {
	p.live.edits = edits
	changes, err := p.live.Update(ctx)
	if err != nil {
		return fmt.Errorf("%w; the facts are as they were", err)
	}
	shown := p.shownRelations()
	changes = slices.DeleteFunc(changes, func(c Change) bool { return !slices.Contains(shown, p.program.Relation(c.Relation)) })
	if len(changes) == 0 {
		out.WriteString("no change\n")
	}
	for _, change := range changes {
		all := p.everything(p.program.indexes[change.Relation])
		removed, count := all.Least(slices.Values(change.Removed), p.listed)
		list(all, removed, count, "- ", out)
		added, count := all.Least(slices.Values(change.Added), p.listed)
		list(all, added, count, "+ ", out)
	}
	return nil
}
