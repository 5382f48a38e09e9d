package main

import (
	"bufio"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"invader/packs"
)

// command is one that a user waits for. It gives the processor time of one run.
type command struct {
	title string
	time  func() (time.Duration, error)
}

// commands is the median time of each, for each user.
func (b *bench) commands() ([]string, error) {
	const most, fewest, enough = 9, 3, 300 * time.Millisecond
	var rows [][]string
	for _, u := range b.users {
		all, err := b.commandsOf(u)
		if err != nil {
			return nil, err
		}
		for i, c := range all {
			var times []time.Duration
			for total := time.Duration(0); len(times) < fewest || len(times) < most && total < enough; {
				took, err := c.time()
				if err != nil {
					return nil, err
				}
				times, total = append(times, took), total+took
			}
			if i == len(rows) {
				rows = append(rows, []string{c.title})
			}
			rows[i] = append(rows[i], medianMs(times))
		}
	}
	table := head("Command", "Usual", "Large")
	for _, cells := range rows {
		table = append(table, row(cells...))
	}
	return table, nil
}

func (b *bench) commandsOf(u user) ([]command, error) {
	if err := u.moveIn(); err != nil {
		return nil, err
	}
	parts, err := b.writeParts(u)
	typed := func(input string, args ...string) func() (time.Duration, error) {
		return func() (time.Duration, error) {
			_, took, err := run(b.program, input, args...)
			return took, err
		}
	}
	runs := func(args ...string) func() (time.Duration, error) { return typed("", args...) }
	copies := func() (time.Duration, error) {
		defer os.RemoveAll(u.path("copy"))
		return runs("pack", "copy", packs.Default, u.path("copy"))()
	}
	long := u.path("long.save")
	return []command{
		{"`--version`", runs("--version")},
		{"`pack copy`", copies},
		{"`run`, one line", runs("run", u.path("short.inv"))},
		{"`run`, a game", runs("run", u.path("long.inv"))},
		{"`play --plain`, set-up", typed("\n\n\n\n", "play", "--plain", "--pack", u.pack)},
		{"`play --plain SAVE`", runs("play", "--plain", long)},
		{"`play --plain`, `saves`", typed("saves\n", "play", "--plain")},
		{"`serve SAVE`, first page", func() (time.Duration, error) { return b.firstPage(long) }},
		{"`export`", runs("export", long)},
		{"`record`", runs("record")},
		{"`tables`", runs("tables", u.pack)},
		{"`tables --html`", runs("tables", u.pack, "--html")},
		{"`check`, with each overlay", runs("check", u.pack)},
		{"`sim --games 1`", runs("sim", "--pack", u.pack, "--games=1")},
		{"`sim --merge --html`", runs(append([]string{"sim", "--merge", "--html", u.path("sim.html")}, parts...)...)},
	}, err
}

// writeParts simulates a batch in parts, and gives their reports' paths.
func (b *bench) writeParts(u user) (paths []string, err error) {
	const games = 50
	for i := range usualParts * u.times {
		path, first := u.path(fmt.Sprint("part-", i, ".json")), fmt.Sprint("--first=", 1+i*games)
		report, _, err := run(b.program, "", "sim", "--json", fmt.Sprint("--games=", games), first)
		if err == nil {
			err = os.WriteFile(path, []byte(report), 0o644)
		}
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// firstPage serves a save until a browser would have the page and its first frame.
func (b *bench) firstPage(save string) (time.Duration, error) {
	cmd := exec.Command(b.program, "serve", save)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return 0, err
	}
	address, err := bufio.NewReader(out).ReadString('\n')
	if address = strings.TrimSpace(address); err == nil {
		err = errors.Join(fetchUntil(address, "</html>"), fetchUntil(address+"frames", "data:"))
	}
	err = errors.Join(err, cmd.Process.Kill())
	_ = cmd.Wait() // it was killed
	return spent(cmd), err
}

// fetchUntil reads a reply as far as a line that starts so.
func fetchUntil(address, start string) error {
	reply, err := http.Get(address)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	for lines := bufio.NewReader(reply.Body); ; {
		line, err := lines.ReadString('\n')
		if strings.HasPrefix(line, start) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%s has no %s: %w", address, start, err)
		}
	}
}
