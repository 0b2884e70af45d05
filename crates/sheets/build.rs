//! Reads the width of every character from the fonts, so that the page can lay out a sheet without
//! downloading a font or a font parser.

use std::{env, error::Error, fs, path::Path};

use ttf_parser::Face;

fn main() -> Result<(), Box<dyn Error>> {
    let mut code = String::new();
    for (name, weight) in [("REGULAR", "Regular"), ("BOLD", "Bold")] {
        let path = format!("../../public/fonts/Arimo-{weight}.ttf");
        println!("cargo::rerun-if-changed={path}");
        let file = fs::read(path)?;
        let face = Face::parse(&file, 0)?;
        let advance = |sign: char| {
            let units = u32::from(face.glyph_hor_advance(face.glyph_index(sign)?)?);
            Some((u32::from(sign), (units * 1000).div_ceil(face.units_per_em().into())))
        };
        let advances: Vec<(u32, u32)> = (' '..='\u{ffff}').filter_map(advance).collect();
        code += &format!("const {name}: Font = &[");
        for run in advances.chunk_by(|a, b| a.0 + 1 == b.0) {
            let widths: Vec<u32> = run.iter().map(|&(_, width)| width).collect();
            code += &format!("({}, &{widths:?}),", run[0].0);
        }
        code += "];\n";
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("fonts.rs"), code)?)
}
