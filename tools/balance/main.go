// Command balance measures the built-in packs in simulated games. Run it in the project's top folder.
// It rewrites the tables of the manual's page on balance, and the measures that set-up shows.
// Name some of the tables to redo only those.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/sim"
	"invader/packs"
)

const (
	pageFile     = "docs/balance.md"
	measuresFile = "packs/measures.toml"
)

var tables = map[string]func(bench) (string, error){
	"difficulties": bench.difficulties,
	"packs":        bench.otherPacks,
	"choices":      bench.choices,
}

// bench is how the games are played.
type bench struct {
	seed    uint64
	workers int
	slow    int // games for a cell in which someone searches
	quick   int // and for any other
}

func main() {
	var b bench
	flag.Uint64Var(&b.seed, "seed", 2032, "one that nothing was tuned on")
	flag.IntVar(&b.workers, "workers", runtime.NumCPU(), "games played at a time")
	flag.IntVar(&b.slow, "slow", 500, "games for a cell in which the player or a commander searches")
	flag.IntVar(&b.quick, "quick", 3000, "games for any other cell")
	flag.Parse()
	known, wanted := slices.Sorted(maps.Keys(tables)), flag.Args()
	if len(wanted) == 0 {
		wanted = known
	}
	for _, name := range wanted {
		if tables[name] == nil {
			log.Fatalf("there is no table %q; use %s", name, strings.Join(known, ", "))
		}
	}
	for _, name := range wanted {
		if err := b.redo(name); err != nil {
			log.Fatal(err)
		}
	}
}

func (b bench) redo(name string) error {
	table, err := tables[name](b)
	if err != nil {
		return err
	}
	page, err := os.ReadFile(pageFile)
	if err != nil {
		return err
	}
	text, err := withSection(string(page), name, table)
	if err != nil {
		return err
	}
	return os.WriteFile(pageFile, []byte(text), 0o666)
}

func withSection(page, name, text string) (string, error) {
	open, end := "<!-- generated "+name+" -->\n", "<!-- end -->"
	before, rest, _ := strings.Cut(page, open)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return "", fmt.Errorf("%s has no place marked for %s", pageFile, name)
	}
	return before + open + "\n" + text + "\n" + end + after, nil
}

func (b bench) play(r *game.Rules, skill game.Skill, games int) (*sim.Report, error) {
	batch := sim.Batch{
		Variants: []sim.Variant{{Rules: r}}, Seed: b.seed, First: 1, Games: games, Workers: b.workers, Skill: skill,
	}
	report, err := batch.Run(context.Background(), func([]sim.Outcome) {})
	if err == nil {
		log.Println(r.Name, r.With, r.Commanders, skill, winsByFaction(report))
	}
	return report, err
}

// bySkill plays a rule set with expert, so many games as each faction, and then with steady and random.
func (b bench) bySkill(recipe game.Recipe, factions int) (expert, steady, random *sim.Report, err error) {
	r, err := packs.Load(recipe)
	if err == nil {
		expert, err = b.play(r, game.Expert, b.slow*factions)
	}
	if err == nil {
		steady, err = b.play(r, game.Steady, b.quick)
	}
	if err == nil {
		random, err = b.play(r, game.Random, b.quick)
	}
	return expert, steady, random, err
}
