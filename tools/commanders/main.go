// Command commanders prints the manual's tables on commanders, from simulated
// games: how the presets differ, what each layer of one adds, and what its character changes.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"

	"invader/internal/ai/commander"
	"invader/internal/game"
	"invader/internal/sim"
	"invader/packs"
)

func main() {
	games := flag.Int("games", 3000, "games for each row")
	seed := flag.Uint64("seed", 1, "the batch's seed")
	pack := flag.String("pack", "", "the pack")
	with := flag.String("with", "", "overlays, parted by commas")
	layers := flag.Bool("layers", false, "switch off each layer of the presets in turn")
	character := flag.Bool("character", false, "show how many games each trait of the presets changes")
	hurry := flag.Bool("hurry", false, "with -character, skip look-ahead")
	flag.Parse()
	t := table{
		layers: *layers,
		batch:  sim.Batch{Seed: *seed, First: 1, Games: *games, Workers: runtime.NumCPU(), Skill: game.Steady},
		recipe: game.Recipe{Pack: *pack, With: strings.FieldsFunc(*with, func(r rune) bool { return r == ',' })},
	}
	if *character {
		if err := writeCharacter(os.Stdout, Trial{t.recipe, *seed, *games, *hurry}, flag.Args()); err != nil {
			log.Fatal(err)
		}
		return
	}
	for _, preset := range flag.Args() {
		if err := t.preset(preset); err != nil {
			log.Fatal(err)
		}
	}
}

type table struct {
	batch  sim.Batch
	recipe game.Recipe
	headed bool
	layers bool
	whole  []sim.Outcome // the games of the preset with all its layers
}

func (t *table) preset(name string) error {
	t.whole = nil
	t.recipe.Commanders = []string{name}
	r, err := packs.Load(t.recipe)
	if err == nil {
		err = t.row("`"+name+"`", r)
	}
	if err != nil || !t.layers || name == commander.Classic {
		return err
	}
	for _, layer := range Layers {
		less, had, err := Without(r, layer)
		if err == nil && had {
			err = t.row("without "+layer[0], less)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *table) row(name string, r *game.Rules) error {
	t.batch.Variants = []sim.Variant{{Name: name, Rules: r}}
	var games []sim.Outcome
	report, err := t.batch.Run(context.Background(), func(some []sim.Outcome) { games = append(games, some...) })
	if err != nil {
		return err
	}
	heads, cells := []string{"Commander", "Player wins"}, []string{name, percent(report.Wins, report.Games)}
	for _, f := range report.Factions {
		heads, cells = append(heads, "as "+f.Name), append(cells, percent(f.Wins, f.Games))
	}
	heads = append(heads, "First attack, round", "Areas depleted", "Bases kept")
	for _, mean := range []float64{report.FirstAttack, report.Depleted, report.Bases} {
		cells = append(cells, fmt.Sprintf("%.2f", mean))
	}
	if t.layers {
		heads, cells = append(heads, "Games changed"), append(cells, t.changed(games))
	}
	if !t.headed {
		fmt.Printf("| %s |\n%s|\n", strings.Join(heads, " | "), strings.Repeat("|---", len(heads)))
	}
	t.headed = true
	fmt.Printf("| %s |\n", strings.Join(cells, " | "))
	return nil
}

// changed is the share of games that went otherwise than with every layer.
func (t *table) changed(games []sim.Outcome) string {
	if t.whole == nil {
		t.whole = games
		return ""
	}
	var changed int64
	for i, o := range games {
		if o.Steps != t.whole[i].Steps || o.Battles != t.whole[i].Battles || o.Idle != t.whole[i].Idle {
			changed++
		}
	}
	return percent(changed, int64(len(games)))
}

func percent(part, whole int64) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}
