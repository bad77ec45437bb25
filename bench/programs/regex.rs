// Parses, translates and prints regular expressions with regex-syntax.
// crate: regex-syntax
mod workload;

fn main() {
    let mut sum = workload::Checksum::new();
    for i in 0..500 {
        let pattern: String = format!(r"(?i)^(?P<user>[a-z0-9._%+-]{{1,{}}})@(?:[[:alnum:]-]+\.)+(com|org|net|x{i})\b|\d{{3}}-[\w&&[^_]]*?$", i + 1);
        let tree = regex_syntax::ParserBuilder::new().unicode(false).allow_invalid_utf8(true).build().parse(&pattern).unwrap();
        sum.mix(tree.to_string().as_bytes());
    }
    sum.finish();
}
