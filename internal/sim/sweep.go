package sim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/packs"
)

var errSweep = errors.New("a sweep is a key and its values; " +
	"write --sweep game.target=12..18, game.target=10..20:5 or game.target=12,15")

// Sweep is a variant of some rules for each value of one number, from text such as "game.target=12..18".
func Sweep(r *game.Rules, spec string) (variants []Variant, err error) {
	key, list, _ := strings.Cut(spec, "=")
	path := strings.Split(strings.ToLower(strings.Join(strings.Fields(key), "")), ".")
	values, err := sweepValues(strings.Join(strings.Fields(list), ""))
	if err != nil {
		return nil, err
	}
	if len(path) == 1 && path[0] != "" {
		return nil, errors.New("a sweep's key starts with its table; write it as in game.target")
	}
	if len(path) > maxKeyDepth || slices.ContainsFunc(path, func(key string) bool { return names.Fold(key) == "" }) {
		return nil, errSweep
	}
	for _, value := range values {
		v := Variant{Name: names.Printable(fmt.Sprint(strings.Join(path, "."), "=", value))}
		v.Patch, err = patch(r.Files, path, value)
		if err != nil {
			return nil, err
		}
		file := game.File{Name: "--sweep " + v.Name, Text: v.Patch}
		v.Rules, err = packs.Compile(r.Recipe, append(slices.Clone(r.Files), file))
		if err != nil {
			problems, _ := errors.AsType[textfile.Problems](err)
			for i := range problems {
				if problems[i].File == file.Name {
					problems[i].Line = 0 // nobody has seen the patch
				}
			}
			return nil, err
		}
		variants = append(variants, v)
	}
	return variants, nil
}

const maxKeyDepth = 12

func sweepValues(list string) (values []int, err error) {
	number := func(text string) int {
		n, bad := strconv.ParseInt(text, 10, 32)
		if bad != nil {
			err = errSweep
		}
		return int(n)
	}
	for item := range strings.SplitSeq(list, ",") {
		item, by, stepped := strings.Cut(item, ":")
		from, to, ranged := strings.Cut(item, "..")
		low, step := number(from), 1
		high := low
		if ranged {
			high = number(to)
		}
		if stepped {
			step = number(by)
		}
		if err != nil || step < 1 || high < low {
			return nil, errSweep
		}
		for n := low; n <= high; n += step {
			values = append(values, n)
			if len(values) > MaxVariants {
				return nil, fmt.Errorf("a sweep takes at most %d values; use a step, as in 10..90:20", MaxVariants)
			}
		}
	}
	return values, nil
}
