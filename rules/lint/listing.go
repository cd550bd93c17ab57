package lint

import (
	"cmp"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/placement"
)

// Transfer is one of the transfers that a Route adds up. One in a function is listed for each copy of the function.
type Transfer struct {
	placement.Site
	// Value is the id in the Index of the tensor that moves.
	Value    facts.Value
	From, To Home
	// Bytes is its size. If that is Dynamic, each dynamic dimension is taken as 1.
	Bytes   int64
	Dynamic bool
	// Times is the number of chains of calls that the copy stands for.
	Times  int64
	InLoop bool
	// Moment is its place in Report.Schedule, or -1 if it has none, as in a recursive function.
	Moment int
}

// Moment is an operation of the program with its calls inlined.
type Moment struct {
	// Op is its id in the Index.
	Op facts.Value
	// Depth is the number of calls that it is inside, or -1 if no operation has this moment.
	Depth int
	// Devices are those on which it makes a tensor. A model with a mesh has none.
	Devices []string
}

// listingRelations names the relations of listing.dl that a run must derive.
func listingRelations(options Options) []string {
	names := []string{"listed_transfer", "looped", "transfer_moment"}
	if options.Causes {
		names = append(names, "runs_at", "works_at")
	}
	return names
}

func transfers(result *placement.Result) []Transfer {
	looped := map[facts.Value]bool{}
	for row := range library.Relation(result.Facts, "looped").Rows() {
		looped[row[2]] = true
	}
	moments := map[facts.Value]int{}
	for row := range library.Relation(result.Facts, "transfer_moment").Rows() {
		moments[row[0]] = int(row[1])
	}
	var all []Transfer
	text := result.Facts.Symbols.Text
	for row := range library.Relation(result.Facts, "listed_transfer").Rows() {
		moment, runs := moments[row[0]]
		if !runs {
			moment = -1
		}
		all = append(all, Transfer{
			Site: result.Site(row[0]), Value: row[1], From: Home(text(row[2])), To: Home(text(row[3])),
			Times: int64(row[4]), Bytes: int64(row[5]), Dynamic: row[6] != 0, InLoop: looped[row[0]], Moment: moment,
		})
	}
	slices.SortFunc(all, func(a, b Transfer) int {
		return cmp.Or(cmp.Compare(a.Moment, b.Moment), cmp.Compare(a.Op, b.Op), cmp.Compare(a.Copy, b.Copy), cmp.Compare(a.Value, b.Value))
	})
	return all
}

// Solved gives the run that the report's ids belong to. It is nil for a dump of a log.
func (r *Report) Solved() *rules.Result {
	switch {
	case r.Sharding != nil:
		return r.Sharding.Result
	case r.Placement != nil:
		return r.Placement.Result
	}
	return nil
}

// Schedule gives the operations in the order in which they run. Transfers, collectives
// and the points of memory have their index in it as their Moment. It needs Options.Causes.
func (r *Report) Schedule() []Moment {
	db := r.Solved().Facts
	var schedule []Moment
	for row := range library.Relation(db, "runs_at").Rows() {
		for len(schedule) <= int(row[2]) {
			schedule = append(schedule, Moment{Depth: -1})
		}
		moment := Moment{Op: row[1], Depth: -1}
		for fields := db.Records.Unpack(row[0]); fields != nil; fields = db.Records.Unpack(fields[0]) {
			moment.Depth++
		}
		schedule[row[2]] = moment
	}
	if r.Sharding == nil {
		for row := range library.Relation(db, "works_at").Rows() {
			moment := &schedule[row[1]]
			moment.Devices = append(moment.Devices, db.Symbols.Text(row[0]))
		}
	}
	return schedule
}
