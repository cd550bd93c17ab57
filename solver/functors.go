package solver

import (
	"fmt"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver/internal/check"
	"github.com/affinity/affinity/solver/internal/core"
)

// functor is a .functor that some rule calls. Which Go function it stands for is
// known only when a solve starts.
type functor struct {
	core.Function
	// key is the name of its Go function.
	key string
	// users are the indexes of the relations whose rules or joins call it.
	users   []int
	unbound *diag.Diagnostic
}

func (p *Program) newFunctor(declared *check.Functor, inLibrary bool) *functor {
	name, key := declared.Decl.Text, declared.Decl.Text
	if inLibrary {
		name = library.Bare(name)
		key = library.Prefix + name
	}
	call := Call{Result: declared.Result.Stored()}
	for _, parameter := range declared.Parameters {
		call.Parameters = append(call.Parameters, parameter.Stored())
	}
	bind := func(db *facts.Database) func([]facts.Value) (facts.Value, error) {
		function := p.function(db, key)
		call := call
		call.Database = db
		return func(args []facts.Value) (facts.Value, error) {
			if function == nil {
				return 0, fmt.Errorf("no Go function is bound to functor '%s'", name)
			}
			call.Args = args
			return function(call)
		}
	}
	return &functor{key: key, Function: core.Function{Name: "@" + name, Bind: bind, MayFail: true, Parameters: call.Parameters, Result: call.Result}}
}

// function gives what a name stands for in the solve that is running on db.
func (p *Program) function(db *facts.Database, name string) Function {
	running, _ := p.solving.Load(db)
	if own, ok := running.(map[string]Function); ok && own[name] != nil {
		return own[name]
	}
	return p.functions[name]
}

// checkBound fails before any work is done if a solve would call a functor that
// has no function.
func (p *Program) checkBound(db *facts.Database, wanted []*core.Relation) error {
	var needed []bool
	var faults diag.List
	for _, f := range p.functors {
		if p.function(db, f.key) != nil {
			continue
		}
		if needed == nil {
			needed = p.prepared.Needs(wanted)
		}
		for _, user := range f.users {
			if needed[user] {
				faults = append(faults, f.unbound)
				break
			}
		}
	}
	return faults.Err()
}
