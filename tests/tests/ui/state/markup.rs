use bind_core::markup;

fn main() {
    let template = "<b>{}</b>";
    markup!(template, 1);
    markup!("<b>{}<b>", 1);
    markup!("Tom & {}", 1);
    markup!("{} {}", 1);
    markup!("{}", 1, 2);
    markup!("{", 1);
    markup!("{:1$}", 1, 2);
}
