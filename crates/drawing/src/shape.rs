use crate::Point;

/// One element of a drawing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub class: &'static str,
    /// Further attributes, such as the stable `data-box`.
    pub data: Vec<(&'static str, String)>,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// SVG path data.
    Path(String),
    /// Text centred on a point.
    Text(Point, String),
}

impl Shape {
    pub fn path(class: &'static str, path: String) -> Self {
        Self { class, data: Vec::new(), form: Form::Path(path) }
    }

    pub fn text(class: &'static str, centre: Point, text: impl ToString) -> Self {
        Self { class, data: Vec::new(), form: Form::Text(centre, text.to_string()) }
    }

    /// The shape with this attribute, if it has a value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: Option<impl ToString>) -> Self {
        self.data.extend(value.map(|value| (name, value.to_string())));
        self
    }

    /// The SVG element's name.
    pub fn tag(&self) -> &'static str {
        match self.form {
            Form::Path(_) => "path",
            Form::Text(..) => "text",
        }
    }

    /// Every attribute of the SVG element, unescaped.
    pub fn attributes(&self) -> Vec<(&'static str, String)> {
        let mut attributes = vec![("class", self.class.to_owned())];
        match &self.form {
            Form::Path(path) => attributes.push(("d", path.clone())),
            Form::Text(at, _) => attributes.extend([
                ("x", at.x.to_string()),
                ("y", at.y.to_string()),
                // Centres digits and capitals alike in every browser and font.
                ("dy", ".35em".to_owned()),
            ]),
        }
        attributes.extend_from_slice(&self.data);
        attributes
    }

    /// The SVG element's text, unescaped.
    pub fn content(&self) -> Option<&str> {
        match &self.form {
            Form::Path(_) => None,
            Form::Text(_, text) => Some(text),
        }
    }
}
