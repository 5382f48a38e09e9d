package main

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"invader/internal/game"
	"invader/packs"
)

func machine() ([]string, error) {
	return []string{fmt.Sprintf("Measured on %s/%s with %d cores, and %s.",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())}, nil
}

// commands is the median processor time of the commands that a user waits for.
func (b bench) commands() ([]string, error) {
	const runs, steps = 15, 3000
	short, long, save := b.path("short.inv"), b.path("long.inv"), b.path("long.save")
	book, err := packs.Load(game.Recipe{})
	if err != nil {
		return nil, err
	}
	opening := "new seed=1 player=" + book.Factions[0].ID + "\n"
	for path, text := range map[string]string{
		short: opening,
		long:  opening + "autoplay 8\n" + strings.Repeat("set points 1\nset points 2\n", steps/2),
	} {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return nil, err
		}
	}
	if _, _, err := b.run(b.program, "", "run", "--quiet", "--save", save, long); err != nil {
		return nil, err
	}
	table := head("Command", "ms")
	for _, c := range []struct {
		title, input string
		args         []string
	}{
		{"`--version`", "", []string{"--version"}},
		{"`run`, one line", "", []string{"run", short}},
		{"`sim --games 1`", "", []string{"sim", "--games", "1"}},
		{"`play --plain`, through set-up", "\n\n\n\n", []string{"play", "--plain", "--pack", packs.Default}},
		{"`play --plain`, a save of 3,000 steps", "", []string{"play", "--plain", save}},
		{"`tables`", "", []string{"tables"}},
		{"`check`, the default pack with each overlay", "", []string{"check", packs.Default}},
	} {
		times := make([]time.Duration, runs)
		for i := range times {
			_, times[i], err = b.run(b.program, c.input, c.args...)
			if err != nil {
				return nil, err
			}
		}
		slices.Sort(times)
		table = append(table, row(c.title, fmt.Sprintf("%.0f", times[runs/2].Seconds()*1000)))
	}
	return table, nil
}

var keyTitles = map[string]string{
	"card": "A card", "order": "An order in the tracked seat", "hint": "A hint",
	"mastermind": "A card with `mastermind`", "forecast": "The forecast",
}

var keyResult = regexp.MustCompile(`BenchmarkAnswer/([a-z]+)\S*\s+\d+\s+(\d+) ns/op\s+(\d+) slowest-ns`)

// keys is what the full-screen interface's benchmark reports.
func keys() ([]string, error) {
	out, err := goTool("test", "-pgo=cmd/invader/default.pgo", "-run=none", "-bench=Answer", "-benchtime=24x", "./tui")
	if err != nil {
		return nil, err
	}
	ms := func(digits string) string {
		ns, _ := strconv.Atoi(digits)
		return fmt.Sprintf("%.1f", float64(ns)/1e6)
	}
	table := head("Key", "Mean ms", "Slowest")
	for _, result := range keyResult.FindAllStringSubmatch(out, -1) {
		table = append(table, row(keyTitles[result[1]], ms(result[2]), ms(result[3])))
	}
	return table, nil
}
