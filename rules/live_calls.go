package rules

import (
	"iter"
	"maps"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules/internal/functions"
	"github.com/affinity/affinity/solver"
)

// callLog keeps the answers of the functions that read an op, a value or a block. The solver takes a
// function for pure, but after an edit @last_op(block) or @int_of(op, "n") may say something else.
//
// So an update asks again the questions about what the edit touched, and the solver redoes the rules that
// call a function with a new answer. Questions about a part that is gone get their old answers until
// the update is over, since the solver retraces the old derivations to take them back.
type callLog struct {
	set   *Set
	index *extract.Index
	// consecutive says that rules may come by an id through arithmetic, even if it stands for nothing.
	consecutive bool

	logged []*loggedFunction
	// questions numbers each function with its arguments, from 1. answers is by those numbers.
	questions facts.Records
	answers   []answer
	// latest has, by kind and id, the last question about each subject. That starts a list through answers.
	latest map[extract.Kind]map[facts.Value]uint32
	// removed has the subjects that the updates since the last whole one have removed.
	removed []subject
	key     []facts.Value
}

// subject is the first argument of a call.
type subject struct {
	kind extract.Kind
	id   facts.Value
}

type answer struct {
	value facts.Value
	// earlier is the question before this one about the same subject, or 0.
	earlier      uint32
	known, found bool
}

type loggedFunction struct {
	name  string
	reach functions.Reach
	// current is bound to the newest index.
	current solver.Function
	// call is the first one made. kind is that of its subject, or "" if the function reads only what never changes.
	call solver.Call
	kind extract.Kind
	// questions are all those asked, unless its reach is local.
	questions []facts.Value
}

func newCallLog(set *Set, index *extract.Index, consecutive bool) *callLog {
	log := &callLog{set: set, index: index, consecutive: consecutive, answers: make([]answer, 1)}
	log.latest = map[extract.Kind]map[facts.Value]uint32{extract.OpKind: {}, extract.ValueKind: {}, extract.BlockKind: {}, extract.RegionKind: {}}
	bound := functions.Bind(index)
	for _, name := range slices.Sorted(maps.Keys(bound)) {
		log.logged = append(log.logged, &loggedFunction{name: name, reach: functions.ReachOf(name), current: bound[name]})
	}
	return log
}

func (log *callLog) len() int { return len(log.answers) }

// functions gives what the solver is to call.
func (log *callLog) functions() map[string]solver.Function {
	all := map[string]solver.Function{}
	for number, f := range log.logged {
		all[f.name] = func(call solver.Call) (facts.Value, error) { return log.ask(number, call) }
	}
	return all
}

func (log *callLog) ask(number int, call solver.Call) (facts.Value, error) {
	f := log.logged[number]
	if f.call.Database == nil {
		f.call = call
		if len(call.Parameters) > 0 && log.set.isPlace(call.Parameters[0]) {
			f.kind = log.set.partOfIR(call.Parameters[0])
		}
	}
	if f.kind == "" {
		return f.current(call)
	}
	log.key = append(append(log.key[:0], facts.Value(number)), call.Args...)
	question := log.questions.Pack(log.key...)
	if int(question) == len(log.answers) {
		latest := log.latest[f.kind]
		log.answers = append(log.answers, answer{earlier: latest[call.Args[0]]})
		latest[call.Args[0]] = uint32(question)
		if f.reach != functions.Local {
			f.questions = append(f.questions, question)
		}
	}
	if !log.answers[question].known {
		log.answers[question] = log.evaluate(question)
	}
	if !log.answers[question].found {
		return 0, solver.ErrNoValue
	}
	return log.answers[question].value, nil
}

// evaluate relies on the shipped functions having no error but solver.ErrNoValue.
func (log *callLog) evaluate(question facts.Value) answer {
	key := log.questions.Unpack(question)
	f := log.logged[key[0]]
	call := f.call
	call.Args = key[1:]
	value, err := f.current(call)
	return answer{value: value, earlier: log.answers[question].earlier, known: true, found: err == nil}
}

// about visits the questions about a subject.
func (log *callLog) about(s subject) iter.Seq[facts.Value] {
	return func(yield func(facts.Value) bool) {
		question := log.latest[s.kind][s.id]
		for question != 0 && yield(facts.Value(question)) {
			question = log.answers[question].earlier
		}
	}
}

func (log *callLog) hasAsked(s subject) bool { return log.latest[s.kind][s.id] != 0 }

// recheck moves on to a new index, and names the functions of which some answer has changed.
func (log *callLog) recheck(index *extract.Index, change *extract.Change) []string {
	log.index = index
	bound := functions.Bind(index)
	var doubtful []facts.Value
	for _, f := range log.logged {
		f.current = bound[f.name]
		if f.reach == functions.Anywhere || f.reach == functions.Symbols && change.Symbols {
			doubtful = append(doubtful, f.questions...)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(log.latest)) {
		for _, id := range change.Changed[kind] {
			doubtful = slices.AppendSeq(doubtful, log.about(subject{kind, id}))
		}
		for _, id := range change.Removed[kind] {
			log.removed = append(log.removed, subject{kind, id})
			if log.consecutive {
				doubtful = slices.AppendSeq(doubtful, log.about(subject{kind, id}))
			}
		}
	}

	var changed []string
	for _, question := range doubtful {
		key := log.questions.Unpack(question)
		f := log.logged[key[0]]
		if !log.answers[question].known || !log.consecutive && !index.Has(f.kind, key[1]) {
			continue
		}
		if now := log.evaluate(question); now != log.answers[question] {
			log.answers[question] = now
			changed = append(changed, f.name)
		}
	}
	slices.Sort(changed)
	return slices.Compact(changed)
}

// forgetRemoved drops the answers that no derivation rests on any more.
func (log *callLog) forgetRemoved() {
	for _, about := range log.removed {
		if !log.consecutive && !log.index.Has(about.kind, about.id) {
			for question := range log.about(about) {
				log.answers[question].known = false
			}
		}
	}
	log.removed = nil
}
