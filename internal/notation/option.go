package notation

import "slices"

// With is the line with more values for an option.
func (l Line) With(key string, values ...string) Line {
	if len(values) > 0 {
		others := slices.DeleteFunc(slices.Clone(l.Options), func(o Option) bool { return o.Key == key })
		l.Options = append(others, Option{Key: key, Values: slices.Concat(l.Values(key), values)})
	}
	return l
}
