// Parses and walks XML with roxmltree.
// crate: roxmltree
mod workload;

fn main() {
    let mut text = String::from("<law xmlns='urn:law' xmlns:n='urn:notes'>");
    for (i, line) in workload::licences().lines().enumerate() {
        text += &format!("\n<line id='{i}' n:size=\"{}\">{} &amp;<!-- end --></line>", line.len(), line.replace(['<', '&', '\x0c'], " "));
    }
    text += "</law>";
    let mut sum = workload::Checksum::new();
    for _ in 0..6 {
        let document = roxmltree::Document::parse(&text).unwrap();
        let weight: usize = document.descendants().filter(|n| n.has_tag_name("line")).map(|n| n.attribute("id").unwrap().len() + n.text().unwrap().len()).sum();
        sum.mix(&weight.to_le_bytes());
    }
    sum.finish();
}
