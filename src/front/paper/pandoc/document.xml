<?xml version="1.0" encoding="UTF-8"?>
<!-- The page of a worksheet in Word. word_styles.c fills in its size. -->
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
  <w:body>
    <w:sectPr>
      <w:footerReference w:type="default" r:id="rId1"/>
      <w:pgSz w:w="{width}" w:h="{height}"/>
      <w:pgMar w:top="960" w:right="960" w:bottom="1100" w:left="960" w:header="480" w:footer="560"
          w:gutter="0"/>
    </w:sectPr>
  </w:body>
</w:document>
