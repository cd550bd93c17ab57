package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
	"github.com/affinity/affinity/solver/runner"
)

const (
	medianUpdate  = realPrefix + "times faster to update than to solve, in the median"
	slowestUpdate = realPrefix + "solves that the slowest update takes"
	editedFacts   = 50
)

// updatesSuite times, in this process, the updates of a live database against its solve.
func (b *bench) updatesSuite(ctx context.Context) {
	for _, a := range b.analyses() {
		if a.Edited != "" {
			b.attempt(ctx, "updates", a.Name, func() error { return b.timeUpdates(ctx, a) })
		}
	}
}

func (b *bench) timeUpdates(ctx context.Context, a analysis) error {
	program, err := solver.Compile(ctx, []solver.Source{{Name: "real.dl", Text: a.text()}}, a.options())
	if err != nil {
		return err
	}
	files, err := runner.Open(program, runner.Options{FactDir: a.Facts, OutputDir: b.scratch})
	if err != nil {
		return err
	}
	options := solver.SolveOptions{Wanted: files.Wanted(), Threads: b.threads[0]}
	if err := files.Read(ctx, options.Wanted); err != nil {
		return err
	}
	db := files.Facts
	start := time.Now()
	if err := program.Solve(ctx, db, options); err != nil {
		return err
	}
	solve := time.Since(start).Seconds()
	sizes := sizesOf(db, options.Wanted)
	live, err := program.Open(ctx, db, options)
	if err != nil {
		return err
	}
	defer live.Close()
	seconds, err := b.retractAndAdd(ctx, live, db.Relation(a.Edited))
	if err != nil {
		return err
	}
	if !slices.Equal(sizes, sizesOf(db, options.Wanted)) {
		return errors.New("with its facts put back, the outputs have other sizes")
	}
	slices.Sort(seconds)
	b.report.add(medianUpdate, a.Name, solve, seconds[len(seconds)/2])
	b.report.add(slowestUpdate, a.Name, seconds[len(seconds)-1], solve)
	return nil
}

// retractAndAdd takes random facts out of a relation and puts each back, and gives the time of each update.
func (b *bench) retractAndAdd(ctx context.Context, live *solver.Live, relation *facts.Relation) (seconds []float64, err error) {
	if relation == nil || relation.Len() == 0 {
		return nil, errors.New("the edited relation has no facts")
	}
	var rows [][]facts.Value
	for row := range relation.Rows() {
		rows = append(rows, slices.Clone(row))
	}
	random := rand.New(rand.NewPCG(b.seed, 0))
	for range editedFacts {
		row := rows[random.IntN(len(rows))]
		for _, edit := range []func(string, ...facts.Value) error{live.Retract, live.Add} {
			start := time.Now()
			if err := edit(relation.Name(), row...); err != nil {
				return nil, err
			}
			if _, err := live.Update(ctx); err != nil {
				return nil, err
			}
			seconds = append(seconds, time.Since(start).Seconds())
		}
	}
	return seconds, nil
}

func sizesOf(db *facts.Database, names []string) (sizes []int) {
	for _, name := range names {
		sizes = append(sizes, db.Relation(name).Len())
	}
	return sizes
}
